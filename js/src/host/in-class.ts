// A pupil's page in a lesson, and the page of `everest-widget class`.
import { showText, tell } from "./board";
import { element, showLanguage } from "./config";
import type { PageModel } from "./model";
import { deviceSession, newDeviceSession, newTabSession, tabSession } from "./session-name";
import type { Session } from "./socket";

const HELLO_MS = 4000;

export function pupil(model: PageModel): Session {
  const join = deviceSession();
  // The board says hello, so that the lesson knows the page is awake, and the page finds out if its
  // socket is dead.
  setInterval(() => model.emit("comm_live_update"), HELLO_MS);
  element("here").onclick = () => location.reload();
  element("other").onclick = () => {
    newDeviceSession();
    location.reload();
  };
  return {
    join: () => ({ join }),
    onBreak(why) {
      if (why === "ended" || why === "moved") return leave(why);
      if (why === "paused" || why === "full") tell(why);
      else if (!model.state) tell("offline");
      return false;
    },
  };
}

function leave(why: "ended" | "moved"): true {
  tell(null);
  showText("over-text", why);
  element("board").remove();
  element("over").hidden = false;
  element("here").hidden = element("other").hidden = why === "ended";
  element("new-code").hidden = why === "moved";
  return true;
}

export function teacher(): Session {
  let join = tabSession();
  return {
    join: () => ({ join }),
    onUpdate({ traits, message }) {
      if (!traits._words) return;
      const { name, language } = JSON.parse(message.state ?? "");
      document.title = `${name}: Everest`;
      showLanguage(language);
    },
    onBreak(why) {
      if (why === "moved") join = newTabSession("");
      tell("teacher_offline");
      return why === "no_token";
    },
  };
}

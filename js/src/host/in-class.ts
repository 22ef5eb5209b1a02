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
      if (why === "ended" || why === "moved") return leave(why, Boolean(model.get("_has_login")));
      if (why === "no_token") return leave("no_class", true);
      if (why === "paused" || why === "full") tell(why);
      else if (!model.state) tell("offline");
      return false;
    },
  };
}

function leave(why: "ended" | "moved" | "no_class", hasLogin: boolean): true {
  tell(null);
  showText("over-text", why);
  element("board").remove();
  element("over").hidden = false;
  element("here").hidden = why === "ended";
  element("other").hidden = why !== "moved" || hasLogin;
  element("new-code").hidden = why !== "ended";
  return true;
}

export function teacher(): Session {
  let join = tabSession();
  let isOnHub = false;
  return {
    join: () => ({ join }),
    onUpdate({ traits, message }) {
      if (!traits._words) return;
      const { name, language, hub } = JSON.parse(message.state ?? "");
      isOnHub = Boolean(hub);
      document.title = `${name}: Everest`;
      showLanguage(language);
    },
    onBreak(why) {
      if (why === "moved") join = newTabSession("");
      tell(!isOnHub ? "teacher_offline" : why === "no_token" ? "no_class" : "hub_offline");
      return why === "no_token";
    },
  };
}

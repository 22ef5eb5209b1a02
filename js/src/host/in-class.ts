// A pupil's page in a lesson, and the page of `everest-widget class`.
import { showText, tell } from "./board";
import { element, showLanguage } from "./config";
import type { PageModel } from "./model";
import { deviceSession, newDeviceSession, newTabSession, tabSession } from "./session-name";
import type { Session } from "./socket";

const QUIET_MS = 5000;

export function pupil(model: PageModel): Session {
  const join = deviceSession();
  let quietTimer: ReturnType<typeof setTimeout> | undefined;
  element("here").onclick = () => location.reload();
  element("other").onclick = () => {
    newDeviceSession();
    location.reload();
  };
  return {
    join: () => ({ join }),
    onUpdate() {
      // A page that only listens would never find that its socket is dead. This has it say hello.
      clearTimeout(quietTimer);
      quietTimer = setTimeout(() => model.emit("comm_live_update"), QUIET_MS);
    },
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

// A pupil's page in a class: a host for the same module that Jupyter loads.
import type { Ending, JoinClass, Update } from "../messages";
import { followNight, loadModule, showText, showTrouble } from "./board";
import { config, element, showLanguage } from "./config";
import { PageModel } from "./model";
import { ServerSocket } from "./socket";
import { randomName } from "./table-name";

const KEY = "everest-widget-device";
const QUIET_MS = 5000;

const model = new PageModel();
const draw = loadModule("widget", model);
const fields = { device: deviceName() } satisfies Partial<JoinClass>;
const socket = new ServerSocket(
  model,
  `/${config.code}/socket`,
  () => ({ fields }),
  onUpdate,
  onBreak,
);
let quietTimer: ReturnType<typeof setTimeout> | undefined;

/**
 * The device's name. Tabs share it, so a new scan finds the same pupil, unless this tab has its
 * own.
 */
function deviceName(): string {
  try {
    const name = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? randomName();
    if (!localStorage.getItem(KEY)) localStorage.setItem(KEY, name);
    return name;
  } catch {
    return randomName();
  }
}

/** Makes the board send a hello. If no answer comes, the board shows that it is waiting. */
function checkSocket(): void {
  model.emit("comm_live_update");
}

function onUpdate(update: Update): void {
  showTrouble(null);
  model.update(update);
  draw().catch(() => showTrouble("failed"));
  // A page that only listens would never find that its socket is dead.
  clearTimeout(quietTimer);
  quietTimer = setTimeout(checkSocket, QUIET_MS);
}

function onBreak(why: Ending | ""): void {
  if (why === "ended" || why === "moved") leave(why);
  else if (why === "paused" || why === "full") showTrouble(why);
  else if (!model.state) showTrouble("offline");
  checkSocket();
}

function leave(why: "ended" | "moved"): void {
  socket.stop();
  showTrouble(null);
  showText("over-text", why);
  element("board").remove();
  element("over").hidden = false;
  element("again").hidden = element("other").hidden = why === "ended";
  element("new-code").hidden = why === "moved";
}

followNight();
showLanguage(document.documentElement.lang);
model.on("change:language", () => showLanguage(String(model.get("language"))));
element("again").onclick = () => location.reload();
element("other").onclick = () => {
  sessionStorage.setItem(KEY, randomName());
  location.reload();
};

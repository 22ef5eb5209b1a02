// The game's page and the practice page: a host for the same module that Jupyter loads.
import type { SiteKey, Update } from "../messages";
import { followNight, loadModule, showTrouble } from "./board";
import { config, element, linked, showLanguage } from "./config";
import { PageModel } from "./model";
import { PythonWorker } from "./python-worker";
import { connectToTable } from "./table-socket";

const SLOW_MS = 60_000;

const model = new PageModel();
const drawBoard = loadModule("widget", model);
const slowTimer = setTimeout(() => tell("slow"), SLOW_MS);
let isDrawn = false;

function draw(): void {
  if (!isDrawn) drawBoard().catch(fail);
  isDrawn = true;
}

function tell(key: SiteKey | null): void {
  showTrouble(key);
  element("again").hidden = key !== "failed" && key !== "slow";
  if (!key || key === "slow") return;
  clearTimeout(slowTimer);
  element("progress").hidden = true;
}

function fail(reason: unknown): void {
  tell("failed");
  element("reason").textContent ||= String(reason); // The detail is for whoever is asked to help.
}

function onUpdate(update: Update): void {
  if (!element("progress").hidden || !element("trouble").hidden) {
    clearTimeout(slowTimer);
    element("progress").hidden = true;
    if (!element("reason").textContent) tell(null);
    element("notes").replaceChildren(...update.notes.map(notice));
  }
  model.update(update);
  draw();
}

function notice(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), {
    className: "everest-notice",
    textContent: text,
  });
}

followNight();
showLanguage(String(linked("language") ?? "en"));
model.on("change:language", () => showLanguage(String(model.get("language"))));
element<HTMLAnchorElement>("home").search = location.search;
element("again").onclick = () => location.reload();

if (config.python) {
  new PythonWorker(model, config.python, onUpdate, fail).showFirstScreen().then(draw, fail);
} else {
  connectToTable(model, onUpdate, (why) => {
    if (why === "full" || why === "no_token") tell(why);
    else if (!isDrawn) tell("offline");
    // The board then shows that it is offline, as when a kernel stops.
    model.emit("comm_live_update");
  });
}

// Every plain page with a board or the teacher's screen: a host for the module that Jupyter loads.
import type { Update } from "../messages";
import { fail, followNight, loadModule, tell } from "./board";
import { config, element, linked, showLanguage } from "./config";
import { pupil, teacher } from "./in-class";
import { PageModel } from "./model";
import { PythonWorker } from "./python-worker";
import { connect } from "./socket";
import { visitor } from "./visitor";

const SLOW_MS = 60_000;

const model = new PageModel();
const drawOnce = loadModule(config.page === "teacher" ? "teacher" : "widget", model);
const draw = () => drawOnce().catch(fail);
const slowTimer = setTimeout(() => element("progress").hidden || tell("slow"), SLOW_MS);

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

function onFailure(reason: string, hasLoaded: boolean): void {
  fail(reason);
  // Nothing would ever answer the first screen's Start. A game stays, to be seen and continued.
  element("board").hidden = !hasLoaded;
}

function notice(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), {
    className: "everest-notice",
    textContent: text,
  });
}

followNight();
showLanguage(String(linked("language") ?? document.documentElement.lang));
model.on("change:language", () => showLanguage(String(model.get("language"))));
if (element("home")) element<HTMLAnchorElement>("home").search = location.search;
element("again").onclick = () => location.reload();

if (!config.python) {
  const session = { game: visitor, practice: visitor, pupil, teacher }[config.page](model);
  connect(model, session, onUpdate);
} else if (element("old-browser").hidden) {
  new PythonWorker(model, config.python, onUpdate, onFailure).showFirstScreen().then(draw, fail);
} else {
  clearTimeout(slowTimer);
}

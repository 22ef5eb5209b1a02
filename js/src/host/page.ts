// The game's page and the practice page: a host for the same module that Jupyter loads.
import type { SiteKey, Update } from "../messages";
import { config, element, linked, say, showLanguage } from "./config";
import { PageModel } from "./model";
import { SocketLine } from "./socket-line";
import { WorkerLine } from "./worker-line";

const SLOW_MS = 60_000;

const model = new PageModel();
const module = import(new URL(`../assets/widget.js?v=${config.version}`, location.href).href);
const slowTimer = setTimeout(() => showTrouble("slow"), SLOW_MS);
let drawn: Promise<void> | undefined;

function draw(): void {
  drawn ??= module.then(({ default: makeWidget }) => {
    const widget = makeWidget();
    widget.initialize({ model });
    widget.render({ model, el: element("board"), signal: new AbortController().signal });
  }, fail);
}

function showTrouble(key: SiteKey | null): void {
  element("trouble").hidden = !key;
  element("again").hidden = key !== "failed" && key !== "slow";
  if (!key) return;
  element("trouble-text").dataset.text = key;
  element("trouble-text").textContent = say(key);
  if (key === "slow") return;
  clearTimeout(slowTimer);
  element("progress").hidden = true;
}

function fail(reason: unknown): void {
  showTrouble("failed");
  element("reason").textContent ||= String(reason); // For whoever is asked to help.
}

function onUpdate(update: Update): void {
  if (!element("progress").hidden || !element("trouble").hidden) {
    clearTimeout(slowTimer);
    element("progress").hidden = true;
    if (!element("reason").textContent) showTrouble(null);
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

// The board follows the attribute that Jupyter's themes set.
const night = matchMedia("(prefers-color-scheme: dark)");
night.onchange = () => document.body.setAttribute("data-jp-theme-light", String(!night.matches));
night.dispatchEvent(new Event("change"));

showLanguage(String(linked("language") ?? "en"));
model.on("change:language", () => showLanguage(String(model.get("language"))));
element<HTMLAnchorElement>("home").search = location.search;
element("again").onclick = () => location.reload();

if (config.python) {
  new WorkerLine(model, config.python, onUpdate, fail).showFirstScreen().then(draw, fail);
} else {
  new SocketLine(model, onUpdate, (why) => {
    if (why === "full" || why === "no_token") showTrouble(why);
    else if (!drawn) showTrouble("offline");
    model.emit("comm_live_update"); // The board then says so too, as when a kernel goes.
  });
}

// What every plain page does for the module that it hosts.
import type { SiteKey } from "../messages";
import { config, element, say } from "./config";

/** Starts to load a module. The function that it returns draws it, once. */
export function loadModule(name: string, model: object): () => Promise<void> {
  const module = import(new URL(`../assets/${name}.js?v=${config.version}`, location.href).href);
  let drawn: Promise<void> | undefined;
  return () =>
    (drawn ??= module.then(({ default: makeWidget }) => {
      const widget = makeWidget();
      widget.initialize?.({ model });
      widget.render({ model, el: element("board") });
    }));
}

export function showText(id: string, key: SiteKey): void {
  element(id).dataset.text = key;
  element(id).textContent = say(key);
}

/** Shows what is wrong above the board, or with `null` that nothing is. */
export function tell(key: SiteKey | null): void {
  element("trouble").hidden = !key;
  element("again").hidden = key !== "failed" && key !== "slow";
  if (key) showText("trouble-text", key);
  if (key && key !== "slow") element("progress").hidden = true;
}

export function fail(reason: unknown): void {
  tell("failed");
  element("reason").textContent ||= String(reason); // The detail is for whoever is asked to help.
}

/** The board follows the attribute that Jupyter's themes set. */
export function followNight(): void {
  const night = matchMedia("(prefers-color-scheme: dark)");
  night.onchange = () => document.body.setAttribute("data-jp-theme-light", String(!night.matches));
  night.dispatchEvent(new Event("change"));
}

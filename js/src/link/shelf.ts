// Unfinished games, kept in this browser for when the kernel is new. Storage may be full or
// switched off, and then there is simply nothing on the shelf.
import type { AnyModel } from "@anywidget/types";
import type { Copy } from "../messages";
import type { Traits } from "./view";

export type Shelved = Copy & { time: number; settings?: Partial<Traits> };

/** They belong to the table and not to the game, so a saved file doesn't hold them. */
export const KEPT_SETTINGS = ["language", "hints", "real_dice"] as const;

const PREFIX = "everest-widget:";
const MOST = 12;

/** Only changes are stored: an old board that is merely shown must not replace a newer copy. */
export function watchShelf(model: AnyModel<Traits>): void {
  let last = model.get("_copy");
  model.on("change:_copy", () => {
    const copy = model.get("_copy");
    const settings = Object.fromEntries(KEPT_SETTINGS.map((name) => [name, model.get(name)]));
    if (copy)
      store({ ...copy, settings, time: Date.now() }, last?.id === copy.id ? last.text : copy.text);
    last = copy;
  });
}

/** Newest first. */
export function shelved(): Shelved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(read).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export function forget(id: string): void {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {}
}

function store(copy: Shelved, textBefore: string): void {
  try {
    if (localStorage.getItem(PREFIX + copy.id) === null) {
      // A game that is continued gets a new id, and takes the place of the copy that it came from.
      shelved().forEach(({ id, text }, age) => {
        if (text === textBefore || (copy.unfinished && age >= MOST - 1)) forget(id);
      });
    }
    if (!copy.unfinished) forget(copy.id);
    else localStorage.setItem(PREFIX + copy.id, JSON.stringify(copy));
  } catch {}
}

function read(key: string): Shelved[] {
  try {
    const copy: Shelved = JSON.parse(localStorage.getItem(key) ?? "");
    const texts = [copy.id, copy.game, copy.text, ...copy.players];
    const isSound = texts.every((text) => typeof text === "string") && copy.time > 0;
    return isSound ? [copy] : [];
  } catch {
    return [];
  }
}

// Settings that the user chose, for a host whose Python starts afresh when the page is reloaded.
import type { Model, Settings } from "../connection/model";
import { chosenLanguage, rememberLanguage } from "./chosen-language";

interface Entry {
  /** The page and the widget as its cell or link made it, which a reload gives again. */
  place: string;
  widget: string;
  pageLoad: number;
  chosen: Partial<Settings>;
}

const KEY = "everest-widget-settings";
const NAMES = ["language", "hints", "real_dice", "sound"] as const;

export class ChosenSettings {
  #entry: Entry;

  /** After a reload, gives the new widget the settings that were chosen on the one it replaces. */
  constructor(model: Model) {
    const { id, screen } = model.get("_state");
    const given = [screen.kind, ...NAMES.map((name) => model.get(name))];
    const place = JSON.stringify([location.pathname, location.search, ...given]);
    const pageLoad = performance.timeOrigin;
    // The widget has its own entry if its Python outlived the reload.
    const own = entries().find((entry) => entry.widget === id);
    const earlier = entries().find((entry) => entry.place === place && entry.pageLoad !== pageLoad);
    const chosen = (own ?? earlier)?.chosen ?? {};
    this.#entry = { place: own?.place ?? place, widget: id, pageLoad, chosen };
    if (own || earlier) this.#save();
    // A class keeps its pupils' settings itself.
    if (own || model.get("_pupils")) return;
    const language = model.get("_any_language") ? chosenLanguage() : null;
    const wanted = language ? { ...chosen, language } : chosen;
    const allowed = model.get("locked") ? (["sound"] as const) : NAMES;
    const changed = allowed.filter((name) => (wanted[name] ?? model.get(name)) !== model.get(name));
    for (const name of changed) model.set(name, wanted[name]);
    if (changed.length) model.save_changes();
  }

  remember(name: keyof Settings, value: unknown): void {
    if (!NAMES.some((kept) => kept === name)) return;
    if (name === "language") rememberLanguage(String(value));
    this.#entry.chosen = { ...this.#entry.chosen, [name]: value };
    this.#save();
  }

  #save(): void {
    const others = entries().filter((entry) => entry.place !== this.#entry.place);
    try {
      sessionStorage.setItem(KEY, JSON.stringify([...others, this.#entry]));
    } catch {}
  }
}

function entries(): Entry[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]").filter((entry: Entry) => entry.chosen);
  } catch {
    return [];
  }
}

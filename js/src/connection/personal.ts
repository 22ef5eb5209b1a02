import type { Message, Personal } from "../messages";
import type { Model } from "./model";

const NOBODY: Personal = { record: "", names: [], routes_by_name: [], refusal: null, warnings: [] };

/** The names and notices, which come in messages so that no saved notebook holds them. */
export class LatestPersonal {
  /** Fires "change" when there are new names or notices to draw. */
  readonly events = new EventTarget();
  #newest = NOBODY;
  #shown = NOBODY;

  constructor(private model: Model) {
    model.on("msg:custom", (message?: Message) => {
      if (!message?.personal) return;
      const before = drawnOf(this.value);
      this.#newest = message.personal;
      if (drawnOf(this.value) !== before) this.events.dispatchEvent(new Event("change"));
    });
  }

  /** A new game's names arrive just before its screen, and are held back until it comes. */
  get value(): Personal {
    const record = this.model.get("_state")?.record;
    if (this.#newest.record === record) this.#shown = this.#newest;
    return this.#shown.record === record ? this.#shown : NOBODY;
  }
}

const drawnOf = ({ names, routes_by_name, warnings }: Personal) =>
  JSON.stringify([names, routes_by_name, warnings]);

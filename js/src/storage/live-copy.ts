import type { Model } from "../connection/model";
import type { CopyUpdate, Message, Request } from "../messages";
import { FileText } from "./file-text";
import { type Chunks, type CopyInfo, isStored, store, tidyAround } from "./stored-copies";

/** These come back with a game that is continued. The language stays the page's. */
export const KEPT_SETTINGS = ["hints", "real_dice"] as const;

const CHUNK_LINES = 50;
const ASK_AGAIN_MS = 2000;

/** The saved file of what a widget shows now, kept up to date from Python's edits, and stored. */
export class LiveCopy {
  /** Fires "change" when there may be other stored copies to offer. */
  readonly events = new EventTarget();
  #file = new FileText();
  #unstored: Chunks = new Map();
  #isDue = false;
  #firstSeen: string | undefined;
  /** A stored copy with this text is the same game at an earlier point, so ours replaces it. */
  #textBefore: string | undefined;
  #opened = { id: "", text: "" };
  #askedAt = -Infinity;
  #waiting: (() => void)[] = [];

  constructor(private model: Model) {
    model.on("msg:custom", (message?: Message) => {
      if (message?.copy !== undefined) this.#receive(message.copy);
    });
    for (const name of KEPT_SETTINGS) model.on(`change:${name}`, () => this.#storeSoon());
    addEventListener("pagehide", () => this.#store());
  }

  /** Python's latest update to the file. Null while a part of the file is missing. */
  get update(): CopyUpdate | null {
    return this.#file.update;
  }

  /**
   * Notes that a stored copy was opened. Its text may differ from ours, since Python converts an
   * old format.
   */
  replaces(text: string): void {
    this.#opened = { id: this.model.get("_state").record, text };
  }

  get text(): string | undefined {
    return this.#file.text;
  }

  /** The saved file. Resolves at once if we have all of it, even when Python is gone. */
  async file(): Promise<{ file_name: string; text: string }> {
    while (!this.#file.update) {
      const arrived = new Promise<void>((resolve) => this.#waiting.push(resolve));
      this.#ask();
      await arrived;
    }
    return { file_name: this.#file.update.file_name, text: this.text ?? "" };
  }

  #receive(update: CopyUpdate | null): void {
    this.#firstSeen ??= versionOf(update);
    if (!update) return;
    const before = this.#file.update;
    if (update.id !== before?.id) this.#store(); // Store the previous game's last change first.
    if (!this.#apply(update)) {
      if (Date.now() - this.#askedAt > ASK_AGAIN_MS) this.#ask();
      return;
    }
    // Only changes are stored: an old board that is merely shown must not bring its game back.
    if (![versionOf(before), this.#firstSeen].includes(versionOf(update))) this.#storeSoon();
    if (update.base === null || update.untouched !== before?.untouched) {
      this.events.dispatchEvent(new Event("change"));
    }
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #apply(update: CopyUpdate): boolean {
    const last = this.#file.update;
    if (!this.#file.apply(update)) return false;
    for (const { section, keep } of update.edits) this.#markUnstored(section, keep);
    if (update.base === null) this.#askedAt = -Infinity;
    if (update.id !== last?.id) this.#textBefore = this.text;
    return true;
  }

  #ask(): void {
    this.#askedAt = Date.now();
    const { revision } = this.model.get("_state");
    const request: Request = { view: "", id: 0, revision, command: { do: "copy" } };
    try {
      this.model.send(request);
    } catch {} // Python is gone, which the view will say.
  }

  #markUnstored(section: number, from: number): void {
    const lines = this.#file.sections[section] ?? [];
    const separator = this.#file.update?.separator ?? "";
    for (let chunk = Math.floor(from / CHUNK_LINES); chunk * CHUNK_LINES < lines.length; chunk++) {
      const part = () => lines.slice(chunk * CHUNK_LINES, (chunk + 1) * CHUNK_LINES);
      this.#unstored.set(
        `${section}.${chunk}`,
        () => (chunk ? separator : "") + part().join(separator),
      );
    }
  }

  /** After the drawing, which need not wait for the storage. */
  #storeSoon(): void {
    this.#isDue = true;
    setTimeout(() => this.#store());
  }

  #store(): void {
    const update = this.#file.update;
    if (!this.#isDue || !update) return;
    this.#isDue = false;
    // There is nothing to store, since running the cell sets up the same game again.
    if (update.untouched && !update.played) return;
    const { id, game, players, file_name, title, setting, progress, played, finished } = update;
    const settings = Object.fromEntries(KEPT_SETTINGS.map((name) => [name, this.model.get(name)]));
    const info: CopyInfo = {
      id,
      game,
      players,
      file_name,
      title,
      setting,
      progress,
      played,
      finished,
      download_only: update.download_only,
      settings,
      time: Date.now(),
    };
    const isNew = !isStored(id);
    if (isNew) this.#file.sections.forEach((_, section) => void this.#markUnstored(section, 0));
    const names = this.#file.sections.flatMap((lines, section) =>
      Array.from({ length: Math.ceil(lines.length / CHUNK_LINES) }, (_, n) => `${section}.${n}`),
    );
    const textBefore = this.#opened.id === id ? this.#opened.text : this.#textBefore;
    if (!store(info, names, this.#unstored, textBefore)) return;
    this.#unstored.clear();
    if (isNew || finished) tidyAround(info, textBefore);
  }
}

function versionOf(update: CopyUpdate | null): string {
  return `${update?.id} ${update?.serial}`;
}

import type { CopyUpdate } from "../messages";

/** A saved file, put together from Python's edits. */
export class FileText {
  /** The last update applied. Null while an update is missing. */
  update: CopyUpdate | null = null;
  sections: string[][] = [];

  get text(): string | undefined {
    const separator = this.update?.separator;
    return this.update ? this.sections.map((lines) => lines.join(separator)).join("") : undefined;
  }

  /** Returns false if the update builds on one that never came. */
  apply(update: CopyUpdate | null): boolean {
    const fits = update && (update.base === null || update.base === this.update?.serial);
    this.update = fits ? update : null;
    if (!this.update) return false;
    if (this.update.base === null) this.sections = [];
    for (const { section, keep, add } of this.update.edits) {
      const lines = this.sections[section] ?? [];
      lines.length = keep;
      for (const line of add) lines.push(line);
      this.sections[section] = lines;
    }
    return true;
  }
}

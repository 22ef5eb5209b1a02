// Copies of saved files in local storage, for when Python has started afresh. Storage may be full
// or switched off, and then there is nothing to offer.
import type { Settings } from "../connection/model";
import type { Note } from "../messages";

export interface CopyInfo {
  id: string;
  game: string;
  players: string[];
  file_name: string;
  /** Copies from version 1 have no `title` or `progress`. */
  title?: string;
  progress?: Note;
  /** Copies from versions 1 and 2 have none. */
  setting?: string;
  played: boolean;
  finished: boolean;
  download_only?: boolean;
  time: number;
  settings?: Partial<Settings>;
}

export type StoredCopy = CopyInfo & { text: string };

/** A file is stored in chunks, so that a tap rewrites only the last few lines of a long one. */
export type Chunks = Map<string, () => string>;

const PREFIX = "everest-widget-2:";
const FIRST_PREFIX = "everest-widget:"; // Version 1: one entry, with the whole text.
const MOST = 12; // We keep this many unfinished copies, and as many finished ones.

/** Newest first. */
export function storedCopies(): StoredCopy[] {
  try {
    const copies = Object.keys(localStorage).flatMap(read);
    return copies.sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export function isStored(id: string): boolean {
  try {
    return localStorage.getItem(PREFIX + id) !== null;
  } catch {
    return false;
  }
}

export function forget(id: string): void {
  succeeds(() => {
    for (const key of keysOf(id)) localStorage.removeItem(key);
  });
}

/** Write the `changed` chunks, and then the entry that lists them all. False if there is no room. */
export function store(
  info: CopyInfo,
  names: string[],
  changed: Chunks,
  textBefore?: string,
): boolean {
  const write = () => {
    for (const [name, text] of changed) localStorage.setItem(`${PREFIX}${info.id}/${name}`, text());
    localStorage.setItem(PREFIX + info.id, JSON.stringify({ ...info, chunks: names }));
  };
  if (succeeds(write)) return true;
  // The copy that this one replaces makes room first, then finished games, and then the oldest.
  const rank = (copy: StoredCopy) => (copy.text === textBefore ? 0 : copy.finished ? 1 : 2);
  const others = storedCopies().filter(({ id }) => id !== info.id);
  others.sort((a, b) => rank(a) - rank(b) || a.time - b.time);
  const removed = new Map<string, string>();
  for (const { id } of others) {
    for (const key of keysOf(id)) removed.set(key, localStorage.getItem(key) ?? "");
    forget(id);
    if (succeeds(write)) return true;
  }
  // This copy will never fit, so put back the copies that were removed to make room.
  forget(info.id);
  for (const [key, text] of removed) succeeds(() => localStorage.setItem(key, text));
  return false;
}

/** Undoes `forget`. */
export function bringBack({ text, ...info }: StoredCopy): void {
  store(info, ["0.0"], new Map([["0.0", () => text]]));
}

/** Forget the copies that this one replaces, and the oldest beyond the limit. */
export function tidyAround({ id, game, players, finished }: CopyInfo, textBefore?: string): void {
  const others = storedCopies().filter((copy) => copy.id !== id);
  const isReplaced = (copy: StoredCopy) =>
    copy.text === textBefore || (!copy.played && isOf(copy, game, players));
  const alike = others.filter((copy) => copy.finished === finished && !isReplaced(copy));
  alike.sort((a, b) => Number(b.played) - Number(a.played));
  for (const copy of [...others.filter(isReplaced), ...alike.slice(MOST - 1)]) forget(copy.id);
}

export function isOf(copy: CopyInfo, game: string, players: string[]): boolean {
  return copy.game === game && JSON.stringify(copy.players) === JSON.stringify(players);
}

function keysOf(id: string): string[] {
  const isPart = (key: string) =>
    key === FIRST_PREFIX + id || `${key}/`.startsWith(`${PREFIX}${id}/`);
  return Object.keys(localStorage).filter(isPart);
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

function read(key: string): StoredCopy[] {
  const isFirstVersion = key.startsWith(FIRST_PREFIX);
  if (!isFirstVersion && (!key.startsWith(PREFIX) || key.includes("/"))) return [];
  try {
    const entry = JSON.parse(localStorage.getItem(key) ?? "");
    const chunks: unknown[] = isFirstVersion
      ? [entry.text]
      : entry.chunks.map((name: string) => localStorage.getItem(`${key}/${name}`));
    const texts = [entry.id, entry.game, entry.file_name, ...entry.players, ...chunks];
    const isSound = texts.every((text) => typeof text === "string") && entry.time > 0;
    return isSound ? [{ played: true, finished: false, ...entry, text: chunks.join("") }] : [];
  } catch {
    return [];
  }
}

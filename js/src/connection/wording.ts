import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BoardKey, Note } from "../messages";
import type { Values } from "../words";

/** All that a component needs if it only draws. So it works without a board, too. */
export interface Wording {
  say(key: BoardKey, values?: Values): string;
  word(note: Note): string;
  nameOf?(seat: number): string;
}

export const WordingContext = createContext<Wording | null>(null);

export function useWording(): Wording {
  return useContext(WordingContext) as Wording;
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BoardKey, Note } from "../messages";
import type { Language, Values } from "../words";

/** All that a component needs if it only draws. So it works without a board, too. */
export interface Wording {
  say(key: BoardKey, values?: Values): string;
  word(note: Note): string;
  nameOf?(seat: number): string;
}

export const wordingOf = (language: Language): Wording => ({
  say: (key, values) => language.say(key, values),
  word: ({ key, values }) => language.say(key, values),
});

export const WordingContext = createContext<Wording | null>(null);

export function useWording(): Wording {
  return useContext(WordingContext) as Wording;
}

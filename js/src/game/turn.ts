import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { Equation, MatchView, Note, Prompt } from "../messages";
import { usePicks } from "../parts/picks";
import { useEffects } from "../sound/hooks";
import { equationText, keyOf } from "../words";
import { useComputer } from "./computer";

export type Turn = ReturnType<typeof useTurn>;

/** What the browser adds to Python's view: the picked dice, and whether Done was tapped once. */
export function useTurn(match: MatchView, paused: boolean) {
  const { state, mistake, send, word, forgetMistake } = useView();
  const { winners, dice, used, prompts } = match;
  const roll = `${match.turn} ${match.rolled} ${dice}`;
  const picks = usePicks(`${roll} ${match.picking}`, used, match.signs);
  const hurry = useComputer(match, paused);

  const [askedAt, setAskedAt] = useState(-1);
  const hasAsked = askedAt === state.revision;
  const done = () => {
    forgetMistake();
    if (hasAsked) return send({ do: "end_turn" });
    picks.set([]);
    setAskedAt(state.revision);
  };

  const picked = picks.equation(dice);
  const looksAgain = hasAsked && !picked;
  const { notes, equation, is_miss, help } = promptFor(match, picked, looksAgain);
  const prompt = notes.map(word).join(" ");
  const isAdding = picked !== null && match.picking === "sum";

  const sum = equation ? equationText(equation) : "";
  const [heading, news] = [word(match.headline), match.news ? word(match.news) : ""];
  let spoken = retold(match, { sum, heading, prompt, news });
  if (is_miss || looksAgain) spoken = prompt;
  else if (isAdding) spoken = sum;

  const found = prompts.tried.filter((each) => !each.is_miss).length;
  useEffects({
    silence: -match.turn, // An undo into the previous turn plays no sound.
    win: winners.length,
    right: match.climbs.reduce((all, [step]) => all + step, found),
    miss: mistake?.note?.key.startsWith("right_") ? 0 : mistake?.id,
    roll: match.rolled ? match.turn + 1 : 0,
    pick: picks.places.length,
  });
  const nudge = looksAgain || is_miss;
  return { roll, picks, done, hurry, equation, prompt, spoken, isAdding, nudge, help };
}

/** Looks up the prompt that Python has given for what is picked. */
function promptFor(match: MatchView, picked: Equation | null, looksAgain: boolean): Prompt {
  const { no_dice, one_die, more_dice, tried, look_again } = match.prompts;
  const plain = (note: Note, equation = no_dice.equation): Prompt => ({
    ...{ notes: [note], equation },
    ...{ is_miss: false, help: null },
  });
  if (!picked) return looksAgain ? plain(look_again) : no_dice;
  if (match.picking !== "sum") return plain(one_die);
  const same = tried.find(({ equation }) => equation && keyOf(equation) === keyOf(picked));
  if (same) return { ...same, equation: { ...picked, answer: same.equation?.answer ?? null } };
  return plain(picked.signs.length ? more_dice : one_die, picked);
}

/** The screen in words, without what was said at the step before. */
function retold(match: MatchView, texts: Record<"sum" | "heading" | "prompt" | "news", string>) {
  const { sum, heading, prompt, news } = texts;
  const { equation, notes } = match.prompts.no_dice;
  const answered = equation?.signs.length && equation.answer !== null ? `${sum}.` : "";
  let parts = [answered, news, prompt, equation?.answer === null && !match.asks_near ? sum : ""];
  if (match.winners.length) parts = [answered, news, heading, prompt];
  else if (!match.rolled) parts = prompt === news ? [answered, news, heading] : [heading, prompt];
  else if (match.main === "watch") {
    const isShowingSum = match.picked.length && answered;
    parts = isShowingSum ? [answered] : [news, notes[0]?.key === "watch" ? "" : prompt];
  }
  return [...new Set(parts)].filter(Boolean).join(" ");
}

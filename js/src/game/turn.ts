import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { Equation, MatchView } from "../messages";
import { usePicks } from "../parts/picks";
import { useEffects } from "../sound/hooks";
import { equationText, keyOf } from "../words";
import { useComputer } from "./computer";

const PICKED = { "+": "add_picked", "-": "flip_picked", "*": "multiply_picked" } as const;

export type Turn = ReturnType<typeof useTurn>;

/** What the browser adds to Python's view: the picks, the second look, and what is said. */
export function useTurn(match: MatchView, paused: boolean) {
  const { state, pupils, mistake, send, say, word, list, forgetMistake } = useView();
  const { players, seat, winners, dice, used } = match;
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

  const picked = match.picking === "sum" ? withAnswer(picks.equation(dice), match.found) : null;
  // The teacher's copy of a board has no picks, so it shows the last miss.
  const watched = pupils?.length === 0 ? match.miss?.equation : null;
  const equation = picked ?? watched ?? match.equation;
  const isOpen = equation?.answer === null && match.miss;
  const miss = isOpen && keyOf(isOpen.equation) === keyOf(equation) ? isOpen : null;
  const looksAgain = hasAsked && !picks.places.length;
  let prompt = word(match.prompt);
  if (looksAgain) prompt = word(match.look_again);
  else if (miss) prompt = miss.notes.map(word).join(" ");
  else if (picked?.signs.length && picked.answer === null)
    prompt = say(PICKED[match.signs.at(-1) ?? "+"]);

  const player = players[seat];
  const names = winners.length
    ? list(winners.map((winner) => players[winner]?.name))
    : player?.name;
  const isOthers = player?.computer || (pupils && player?.name !== pupils[0]?.name);
  const theirTurn = isOthers ? "turn_other" : "turn";
  const phrase = winners.length > 1 ? "tie" : winners.length ? "won" : theirTurn;
  const headline = { phrase, names: names ?? "" } as const;

  const sum = equation ? equationText(equation) : "";
  const heading = say(phrase, { name: headline.names, names: headline.names });
  let spoken = retold(match, { sum, heading, prompt, news: match.news ? word(match.news) : "" });
  if (miss || looksAgain) spoken = prompt;
  else if (picked) spoken = sum;

  useEffects({
    silence: -match.turn, // An undo into the turn before.
    win: winners.length,
    right: match.climbs.reduce((all, [step]) => all + step, match.found.length),
    miss: mistake?.note?.key === "right_but_crossed" ? 0 : mistake?.id,
    roll: match.rolled ? match.turn + 1 : 0,
    pick: picks.places.length,
  });
  return {
    ...{ roll, picks, done, hurry, equation, prompt, headline, spoken },
    isAdding: picked !== null,
    nudge: looksAgain || miss !== null,
    help: miss?.help,
  };
}

/** An answer shows once the child has found it. */
function withAnswer(asked: Equation | null, found: Equation[]): Equation | null {
  const same = asked && found.find((each) => keyOf(each) === keyOf(asked));
  return asked && { ...asked, answer: same?.answer ?? null };
}

/** The screen in words, without what was said at the step before. */
function retold(match: MatchView, texts: Record<"sum" | "heading" | "prompt" | "news", string>) {
  const { sum, heading, prompt, news } = texts;
  const answered = match.equation?.signs.length && match.equation.answer !== null ? `${sum}.` : "";
  let parts = [
    answered,
    news,
    prompt,
    match.equation?.answer === null && !match.asks_near ? sum : "",
  ];
  if (match.winners.length) parts = [answered, news, heading, prompt];
  else if (!match.rolled) parts = prompt === news ? [answered, news, heading] : [heading, prompt];
  else if (match.main === "watch")
    parts =
      match.picked.length && answered
        ? [answered]
        : [news, match.prompt.key === "watch" ? "" : prompt];
  return [...new Set(parts)].filter(Boolean).join(" ");
}

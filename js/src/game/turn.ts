import { useEffect, useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { MatchView } from "../messages";
import { usePicks } from "../parts/picks";
import { equationText } from "../words";

const BEAT_MS = 1100; // Between a computer's steps: time for a child to read a sum.

const PICKED = { "+": "add_picked", "-": "flip_picked", "*": "multiply_picked" } as const;

export type Turn = ReturnType<typeof useTurn>;

/** What the browser adds to Python's view: the picks, the second look and the computer's beat. */
export function useTurn(match: MatchView, paused: boolean) {
  const { state, queue, send, say, word, list, forgetMistake } = useView();
  const { players, seat, winners, dice, used } = match;
  const { revision } = state;
  const roll = `${match.turn} ${match.rolled} ${dice}`;
  const picks = usePicks(roll, used, match.signs);

  // Each view has a timer, but only the first step that names this revision counts.
  const isComputers = match.main === "watch" && !paused && queue.status === "live";
  useEffect(() => {
    if (!isComputers) return;
    const timer = setTimeout(() => send({ do: "step" }), BEAT_MS);
    return () => clearTimeout(timer);
  }, [isComputers && revision]);

  const [askedAt, setAskedAt] = useState(-1);
  const hasAsked = askedAt === revision;
  const done = () => {
    forgetMistake();
    if (hasAsked) return send({ do: "end_turn" });
    picks.set([]);
    setAskedAt(revision);
  };

  const isAdding = match.picking === "sum" && picks.places.length > 0;
  const nudge = hasAsked && !picks.places.length;
  const equation = isAdding ? picks.equation(dice) : match.equation;
  let prompt = word(match.prompt);
  if (nudge) prompt = word(match.look_again);
  else if (match.main === "done" && picks.places.length > 1)
    prompt = say(PICKED[match.signs.at(-1) ?? "+"]);

  const names = list(winners.map((winner) => players[winner]?.name));
  let headline = say("turn", { name: players[seat]?.name ?? "" });
  if (winners.length) headline = say(winners.length > 1 ? "tie" : "won", { name: names, names });

  const news = new Set([match.news ? word(match.news) : "", match.rolled ? "" : headline, prompt]);
  const spoken =
    isAdding && equation ? equationText(equation) : nudge ? prompt : [...news].join(" ").trim();
  return { isAdding, roll, picks, done, nudge, equation, prompt, headline, spoken };
}

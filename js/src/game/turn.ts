import { useEffect, useState } from "preact/hooks";
import { useView } from "../link/view";
import type { Table } from "../messages";
import { sumOf } from "../parts/Equation";
import { usePicks } from "../parts/picks";

const BEAT_MS = 1100; // Between a computer's steps: time for a child to read a sum.

export type Turn = ReturnType<typeof useTurn>;

/** What the browser adds to Python's table: the picks, the second look and the computer's beat. */
export function useTurn(table: Table, paused: boolean) {
  const { state, courier, send, say, word, list, forgetMistake } = useView();
  const { players, seat, winners, dice, used } = table;
  const { revision } = state;
  const roll = `${table.turn} ${table.rolled} ${dice}`;
  const picks = usePicks(roll, used);

  // Each view has a timer, but only the first step that names this revision counts.
  const isComputers = table.main === "watch" && !paused && courier.status === "live";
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

  const isAdding = table.picking === "sum" && picks.places.length > 0;
  const nudge = hasAsked && !picks.places.length;
  const equation = isAdding ? sumOf(dice, picks.places) : table.equation;
  let prompt = word(table.prompt);
  if (nudge) prompt = say(table.board.game === "everest" ? "look_again" : "look_again_step");
  else if (table.main === "done" && picks.places.length > 1) prompt = say("add_picked");

  const names = list(winners.map((winner) => players[winner]?.name));
  let headline = say("turn", { name: players[seat]?.name ?? "" });
  if (winners.length) headline = say(winners.length > 1 ? "tie" : "won", { name: names, names });

  const news = new Set([...table.news.map(word), table.rolled ? "" : headline, prompt]);
  const spoken = isAdding ? equation : nudge ? prompt : [...news].join(" ");
  return { roll, picks, done, nudge, equation, prompt, headline, spoken };
}

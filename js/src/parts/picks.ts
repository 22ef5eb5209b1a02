import { useMemo, useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { Command, Equation, Sign } from "../messages";

export type Picks = ReturnType<typeof usePicks>;

/** A picked die, and the sign before it. The first die's sign is not used. */
interface Pick {
  place: number;
  sign: Sign;
}

const signsOf = (picks: Pick[]) => picks.slice(1).map((pick) => pick.sign);

/** The dice that are picked, in order. They are forgotten when `roll` changes. */
export function usePicks(roll: string, used: number[] = [], allowed: Sign[] = ["+"]) {
  const { send, forgetMistake } = useView();
  // Not `useState`: a second tap before the next drawing must see the first tap's pick.
  const held = useMemo(() => ({ picks: [] as Pick[], spent: "" }), [roll]);
  const [, redraw] = useState<unknown>();
  const [usual = "+"] = allowed;
  const hold = (picks: Pick[]) => {
    held.picks = picks;
    redraw({});
  };
  const change = (picks: Pick[]) => {
    hold(picks);
    forgetMistake();
  };
  held.picks = held.picks.filter(({ place }) => !used.includes(place));

  return {
    get places() {
      return held.picks.map((pick) => pick.place);
    },
    get signs() {
      return signsOf(held.picks);
    },
    /** The question that the picked dice make. Python checks the answer. */
    equation(dice: number[]): Equation | null {
      const terms = held.picks.map(({ place }) => dice[place] ?? 0);
      return terms.length ? { terms, signs: signsOf(held.picks), answer: null } : null;
    },
    set(places: number[], signs: Sign[] = []) {
      change(places.map((place, index) => ({ place, sign: signs[index - 1] ?? usual })));
    },
    toggle(place: number) {
      const others = held.picks.filter((other) => other.place !== place);
      change(others.length < held.picks.length ? others : [...others, { place, sign: usual }]);
    },
    /** Undefined where there is only one sign. */
    flip:
      allowed.length < 2
        ? undefined
        : (index: number) => {
            const flipped = (sign: Sign) => allowed.find((other) => other !== sign) ?? sign;
            change(
              held.picks.map((pick, at) =>
                at === index + 1 ? { ...pick, sign: flipped(pick.sign) } : pick,
              ),
            );
          },
    /** Sends the picks at once, and takes them back if they were of no use. */
    async spend(command: (places: number[], signs: Sign[]) => Command) {
      const { picks } = held;
      // The same box again, while the first tap waits for Python, is the same tap.
      const box = JSON.stringify(command([], []));
      if (!picks.length && held.spent === box) return;
      held.spent = box;
      held.picks = []; // Don't redraw yet, so that the sum stays in view until the reply.
      const reply = await send(
        command(
          picks.map((pick) => pick.place),
          signsOf(picks),
        ),
      );
      held.spent = "";
      if (reply?.outcome === "done") return; // It came with a new state, which is drawn already.
      hold(reply?.outcome === "refused" && !held.picks.length ? picks : held.picks);
    },
  };
}

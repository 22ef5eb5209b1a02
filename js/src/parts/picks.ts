import { useMemo, useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { Command } from "../messages";

export type Picks = ReturnType<typeof usePicks>;

/** The places of the dice that are picked. They are forgotten when `roll` changes. */
export function usePicks(roll: string, used: number[] = []) {
  const { send, forgetMistake } = useView();
  // Not state: a tap that comes before the next drawing must see the tap before it.
  const held = useMemo(() => ({ places: [] as number[] }), [roll]);
  const [, redraw] = useState<unknown>();
  const hold = (places: number[]) => {
    held.places = places;
    redraw({});
  };
  const set = (places: number[]) => {
    hold(places);
    forgetMistake();
  };
  held.places = held.places.filter((place) => !used.includes(place));

  return {
    get places() {
      return held.places;
    },
    set,
    toggle(place: number) {
      const others = held.places.filter((other) => other !== place);
      set(others.length < held.places.length ? others : [...others, place]);
    },
    /** Sends the picks at once, and takes them back if they were of no use. */
    async spend(command: (places: number[]) => Command) {
      const places = held.places;
      held.places = []; // The reply draws this, so the sum stays in view until then.
      const reply = await send(command(places));
      hold(reply?.outcome === "refused" && !held.places.length ? places : held.places);
    },
  };
}

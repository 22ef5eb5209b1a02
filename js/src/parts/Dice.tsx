import { useView } from "../link/view";

// The pips of each face, as places in a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"].map((places) =>
  [...places].map((p) => `M${8 + (+p % 3) * 7} ${8 + Math.floor(+p / 3) * 7}h0`).join(""),
);

export function Face({ face }: { face: number }) {
  return (
    <svg class="ew-face" viewBox="0 0 30 30" aria-hidden="true">
      <rect x="1" y="1" width="28" height="28" rx="6" />
      <path d={PIPS[face]} />
    </svg>
  );
}

export function Faces({ dice }: { dice: number[] }) {
  return (
    <span class="ew-faces">
      {dice.map((face, place) => (
        <Face key={place} face={face} />
      ))}
    </span>
  );
}

interface Props {
  dice: number[];
  /** Changes with every roll, so that the dice tumble even if they fall the same. */
  roll?: unknown;
  picked?: number[];
  used?: number[];
  /** Without it the dice are only shown. */
  onTap?: (place: number) => void;
  /** A tap changes the die: it is no toggle, and two quick taps are meant as two. */
  turnable?: boolean;
}

export function Dice({ dice, roll, picked = [], used = [], onTap, turnable }: Props) {
  const { say } = useView();
  return (
    <div class={roll === undefined ? "ew-dice" : "ew-dice ew-rolled"}>
      {dice.map((face, place) => {
        const isUsed = used.includes(place);
        const isPicked = picked.includes(place);
        return (
          <button
            key={place}
            type="button"
            class={`ew-die ${isUsed ? "ew-used" : ""} ${isPicked ? "ew-picked" : ""}`}
            aria-label={face ? say("die", { face }) : say("die_blank")}
            aria-pressed={turnable ? undefined : isPicked}
            aria-disabled={isUsed || !onTap || undefined}
            data-repeats={turnable}
            onClick={() => isUsed || onTap?.(place)}
          >
            <Face key={roll} face={face} />
          </button>
        );
      })}
    </div>
  );
}

import { useWording } from "../connection/wording";

const MOST_AT_A_GLANCE = 6;

/** A face with more pips than an ordinary die has shows its number too. */
const faceClass = (face: number) => (face > MOST_AT_A_GLANCE ? "ew-face ew-many" : "ew-face");

/** The side of an ordinary die, and what it counts as on a route. */
export const countsAs = (face: number, index: number) => (
  <>
    <i class="ew-face" data-face={index + 1} /> → <b>{face}</b>
  </>
);

/** Small dice, in a row. The text beside them says the same. */
export function smallDice(dice: number[]) {
  return (
    <span class="ew-faces" aria-hidden="true">
      {dice.map((face, place) => (
        <i key={place} class={faceClass(face)} data-face={face} />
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
  const { say } = useWording();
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
            <i key={roll} class={faceClass(face)} data-face={face} />
          </button>
        );
      })}
    </div>
  );
}

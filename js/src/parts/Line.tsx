// Every tap redraws these, so the small pieces are plain functions: a component costs more.
import { useView, type View } from "../connection/view";
import type { Choice, Line as LineView, Part } from "../messages";
import { termsText } from "../words";
import { smallDice } from "./Dice";

interface Props {
  line: LineView;
  picked?: number[];
  onPick?: (places: number[]) => void;
}

/** One way to use the dice: a part for each sum. */
export function Line({ line: { parts, mark }, picked = [], onPick }: Props) {
  const view = useView();
  const drawn = parts.map((part, index) => {
    const { places, blocked } = part;
    const look = `ew-part ew-terms-${part.equation.terms.length}${blocked ? " ew-blocked" : ""}`;
    const isPicked = places.length === picked.length && places.every((p) => picked.includes(p));
    return onPick && places.length ? (
      <button
        key={index}
        type="button"
        class={look}
        aria-pressed={isPicked && !blocked}
        aria-disabled={blocked ? true : undefined}
        onClick={() => blocked || onPick(isPicked ? [] : places)}
      >
        {smallDice(part.equation.terms)}
        {sum(part, view)}
      </button>
    ) : (
      <span key={index} class={look}>
        {smallDice(part.equation.terms)}
        {sum(part, view)}
      </span>
    );
  });
  if (!mark) return drawn;
  return (
    <>
      {drawn}
      {mark === "best" && <span class="ew-halo" />}
      <span class={`ew-badge ew-${mark}`}>
        <span aria-hidden="true">{mark === "best" ? "★" : "✓"}</span> {view.say(`mark_${mark}`)}
      </span>
    </>
  );
}

function sum({ equation, blocked, owner }: Part, { word }: View) {
  const { terms, signs, answer } = equation;
  // A lone die stands for its own number, or else for whoever owns it.
  const isOwned = !signs.length && answer === null;
  return (
    <span>
      {signs.length ? `${termsText(equation)} = ` : isOwned ? `${terms[0]} ` : null}
      <b>{isOwned ? `→ ${owner ?? "?"}` : (answer ?? "?")}</b>
      {blocked && " "}
      {blocked && <small>{word(blocked)}</small>}
    </span>
  );
}

interface ChoicesProps {
  choices: Choice[];
  chosen?: Choice;
  onChoose: (choice: Choice, index: number) => void;
}

/** Whole moves to choose between. */
export function Choices({ choices, chosen, onChoose }: ChoicesProps) {
  return (
    <div class="ew-choices">
      {choices.map((choice, index) => (
        <button
          key={index}
          type="button"
          class="ew-line"
          aria-current={choice === chosen || undefined}
          onClick={() => onChoose(choice, index)}
        >
          <Line line={choice.line} />
        </button>
      ))}
    </div>
  );
}

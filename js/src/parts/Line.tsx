import { useView } from "../link/view";
import type { Choice, Line as LineView, Mark, Part } from "../messages";
import { Faces } from "./Dice";

interface Props {
  line: LineView;
  picked?: number[];
  onPick?: (places: number[]) => void;
}

/** One way to use the dice: a part for each sum. */
export function Line({ line, picked = [], onPick }: Props) {
  return (
    <>
      {line.parts.map((part, index) => {
        const look = part.blocked ? "ew-part ew-blocked" : "ew-part";
        const { places } = part;
        const isPicked = places.length === picked.length && places.every((p) => picked.includes(p));
        return onPick && places.length ? (
          <button
            key={index}
            type="button"
            class={look}
            style={{ flexGrow: part.dice.length + 1 }}
            aria-pressed={isPicked && !part.blocked}
            aria-disabled={part.blocked ? true : undefined}
            onClick={() => part.blocked || onPick(isPicked ? [] : places)}
          >
            <Sum part={part} />
          </button>
        ) : (
          <span key={index} class={look} style={{ flexGrow: part.dice.length + 1 }}>
            <Sum part={part} />
          </span>
        );
      })}
      {line.mark === "best" && <span class="ew-halo" />}
      {line.mark && <Badge mark={line.mark} />}
    </>
  );
}

function Sum({ part: { dice, answer, blocked } }: { part: Part }) {
  const { word } = useView();
  const isOwnNumber = answer === String(dice[0]);
  return (
    <>
      <Faces dice={dice} />
      <span>
        {dice.length > 1 ? `${dice.join(" + ")} = ` : isOwnNumber ? "" : `${dice[0]} `}
        <b>{answer ?? (dice.length > 1 ? "?" : "→ ?")}</b>{" "}
        {blocked && <small>{word({ key: blocked, values: {} })}</small>}
      </span>
    </>
  );
}

function Badge({ mark }: { mark: NonNullable<Mark> }) {
  const { say } = useView();
  return (
    <span class={`ew-badge ew-${mark}`}>
      <span aria-hidden="true">{mark === "best" ? "★" : "✓"}</span> {say(`mark_${mark}`)}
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

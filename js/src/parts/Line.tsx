import { useView } from "../connection/view";
import type { Choice, Line as LineView, Mark, Part } from "../messages";
import { termsText } from "../words";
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
            style={{ flexGrow: part.equation.terms.length + 1 }}
            aria-pressed={isPicked && !part.blocked}
            aria-disabled={part.blocked ? true : undefined}
            onClick={() => part.blocked || onPick(isPicked ? [] : places)}
          >
            <Sum part={part} />
          </button>
        ) : (
          <span key={index} class={look} style={{ flexGrow: part.equation.terms.length + 1 }}>
            <Sum part={part} />
          </span>
        );
      })}
      {line.mark === "best" && <span class="ew-halo" />}
      {line.mark && <Badge mark={line.mark} />}
    </>
  );
}

function Sum({ part: { equation, blocked, owner } }: { part: Part }) {
  const { word } = useView();
  const { terms, signs, answer } = equation;
  // A lone die stands for its own number, or else for whoever owns it.
  const isOwned = !signs.length && answer === null;
  return (
    <>
      <Faces dice={terms} />
      <span>
        {signs.length ? `${termsText(equation)} = ` : isOwned ? `${terms[0]} ` : ""}
        <b>{isOwned ? `→ ${owner ?? "?"}` : (answer ?? "?")}</b>{" "}
        {blocked && <small>{word(blocked)}</small>}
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

// Every tap redraws these, so the small pieces are plain functions: a component costs more.
import type { ComponentChildren } from "preact";
import { useWording, type Wording } from "../connection/wording";
import type { Choice, Line as LineView, Part, Sign, Way } from "../messages";
import { keyOf, termsText } from "../words";
import { smallDice } from "./Dice";

export interface Picked {
  places: number[];
  terms: number[];
  signs: Sign[];
}

interface Props {
  line: LineView;
  picked?: Picked;
  onPick?: (places: number[], signs: Sign[]) => void;
  /** With this, a part with several calculations is folded to what they can cross. */
  onFold?: () => void;
  isOpen?: boolean;
}

/** One way to split the dice: a part for each group, with each calculation that it allows. */
export function Line({ line: { parts, mark }, picked, onPick, onFold, isOpen }: Props) {
  const view = useWording();
  const lit = picked && pickedWay(parts, picked);
  const drawWay = (way: Way, key: number, kind: string, children: ComponentChildren) => {
    const { places, blocked, equation } = way;
    const look = blocked ? `${kind} ew-blocked` : way.advised ? `${kind} ew-is-advised` : kind;
    if (!onPick || !places.length) {
      return (
        <span key={key} class={way === lit ? `${look} ew-lit` : look}>
          {children}
        </span>
      );
    }
    const isPicked = way === lit;
    return (
      <button
        key={key}
        type="button"
        class={look}
        aria-pressed={isPicked}
        aria-disabled={blocked ? true : undefined}
        onClick={() => blocked || onPick(isPicked ? [] : places, equation.signs)}
      >
        {children}
      </button>
    );
  };
  const drawn = parts.map(({ ways, owner }, index) => {
    const [only] = ways as [Way];
    const { terms } = only.equation;
    if (ways.length === 1) {
      const children = [smallDice(terms), wayText(only, view, owner)];
      return drawWay(only, index, `ew-part ew-terms-${terms.length}`, children);
    }
    if (onFold) {
      const look = ways.every((way) => way.blocked) ? "ew-blocked" : "";
      const isLit = !isOpen && lit && ways.includes(lit);
      return (
        <button
          key={index}
          type="button"
          class={`ew-part ew-terms-${terms.length} ${isLit ? "ew-lit" : look}`}
          aria-expanded={Boolean(isOpen)}
          title={view.say("show_calculations")}
          onClick={onFold}
        >
          {smallDice(terms)}
          <span class="ew-spoken">{view.say("ways", { dice: terms })}: </span>
          <span>{crossable(ways, view)}</span>
        </button>
      );
    }
    return (
      <span key={index} class={`ew-ways ew-terms-${terms.length}`} data-or={view.say("or")}>
        {ways.map((way, place) => drawWay(way, place, "ew-part", wayText(way, view)))}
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

/** The most calculations that one of its parts has. Only minus has more than one. */
export const mostWays = ({ parts }: LineView) => Math.max(...parts.map(({ ways }) => ways.length));

/** The way that matches the picks. Among equal dice, it prefers those that were picked. */
function pickedWay(parts: Part[], picked: Picked): Way | undefined {
  if (!picked.places.length) return undefined;
  const ways = parts.flatMap((part) => part.ways);
  const same = ways.filter((way) => !way.blocked && keyOf(way.equation) === keyOf(picked));
  return same.find((way) => way.places.every((place) => picked.places.includes(place))) ?? same[0];
}

const adviceMark = ({ say }: Wording) => (
  <span class="ew-advised" role="img" aria-label={say("advised")}>
    ▸
  </span>
);

/** Such as "11 or 1". Each "or" is isolated, or Arabic would move the numbers round it. */
function crossable(ways: Way[], view: Wording) {
  const usable = ways.filter((way) => !way.blocked);
  if (!usable.length) return <small>{view.say("blocked_no_box")}</small>;
  if (usable.every((way) => way.equation.answer === null)) return view.say("show_calculations");
  return usable.map(({ equation, advised }, index) => [
    index > 0 && [" ", <bdi key="or">{view.say("or")}</bdi>, " "],
    advised && adviceMark(view),
    <b key="answer">{equation.answer ?? "?"}</b>,
  ]);
}

function wayText({ equation, blocked, advised }: Way, view: Wording, owner?: number) {
  const { word, nameOf } = view;
  const { terms, signs, answer } = equation;
  // A lone die stands for its own number, or else for whoever owns it.
  const isOwned = !signs.length && answer === null;
  return (
    <span>
      {advised && adviceMark(view)}
      {signs.length ? `${termsText(equation)} = ` : isOwned ? `${terms[0]} ` : null}
      <b>{isOwned ? `→ ${owner === undefined ? "?" : nameOf?.(owner)}` : (answer ?? "?")}</b>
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

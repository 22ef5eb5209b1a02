import { useView } from "../connection/view";
import type { Equation as EquationData } from "../messages";
import { SIGNS, termsText } from "../words";

interface Props {
  equation: EquationData | null;
  /** With this, each sign is a button. */
  onFlip?: (index: number) => void;
  /** The digits that are typed so far. */
  typed?: string;
}

/** A calculation in large type, with a box for its answer. */
export function Equation({ equation, onFlip, typed }: Props) {
  const { say } = useView();
  const hasAnswer = Boolean(equation?.signs.length);
  const answer = equation?.answer ?? null;
  const text = equation ? termsText(equation) : "";
  const withButtons = ({ terms, signs }: EquationData) => [
    terms[0],
    ...signs.flatMap((sign, index) => [
      " ",
      <button
        key={index}
        type="button"
        class="ew-sign"
        aria-label={say(sign === "-" ? "minus" : "plus")}
        onClick={() => onFlip?.(index)}
      >
        {SIGNS[sign]}
      </button>,
      ` ${terms[index + 1]}`,
    ]),
  ];
  return (
    <p class={onFlip ? "ew-equation ew-flips" : "ew-equation"}>
      <span key={onFlip ? equation?.terms.join() : text} style={`--ew-length:${text.length + 6}`}>
        {equation && (onFlip ? withButtons(equation) : text)}
        {hasAnswer && " = "}
        {hasAnswer && (
          <b key={answer ?? typed} class={answer === null ? "" : "ew-known"}>
            {answer ?? (typed || "?")}
          </b>
        )}
      </span>
    </p>
  );
}

import { useView } from "../connection/view";
import type { Equation as EquationData } from "../messages";
import { SIGNS, termsText } from "../words";
import { exact } from "./Sentence";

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
    exact(String(terms[0])),
    ...signs.flatMap((sign, index) => [
      " ",
      <button
        key={index}
        type="button"
        class="ew-sign"
        aria-label={say(sign === "-" ? "minus" : "plus")}
        onClick={() => onFlip?.(index)}
      >
        {exact(SIGNS[sign])}
      </button>,
      exact(` ${terms[index + 1]}`),
    ]),
  ];
  const box = (known: number | null) => (
    <b class={known === null ? "" : "ew-known"}>{exact(String(known ?? (typed || "?")))}</b>
  );
  const withGap = ({ terms }: EquationData, missing: number) => {
    const [parts, term = -1] = [text.split(" "), terms[missing]];
    const [before, after] = [parts.slice(0, 2 * missing), parts.slice(2 * missing + 1)];
    const rest = ["", ...after, "=", answer].join(" ");
    return [exact([...before, ""].join(" ")), box(term < 0 ? null : term), exact(rest)];
  };
  return (
    <p class={onFlip ? "ew-equation ew-flips" : "ew-equation"}>
      <span style={`--ew-length:${text.length + 6}`}>
        {equation?.missing === undefined ? (
          <>
            {equation && onFlip ? withButtons(equation) : exact(text)}
            {hasAnswer && " = "}
            {hasAnswer && box(answer)}
          </>
        ) : (
          withGap(equation, equation.missing)
        )}
      </span>
    </p>
  );
}

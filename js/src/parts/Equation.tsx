import type { Equation as EquationData } from "../messages";
import { termsText } from "../words";

/** The question that the picked dice make. Python checks the answer. */
export function sumOf(dice: number[], places: number[]): EquationData | null {
  const terms = places.map((place) => dice[place] ?? 0);
  return terms.length ? { terms, signs: terms.slice(1).map(() => "+"), answer: null } : null;
}

/** A sum in large type, with a box for its answer. */
export function Equation({ equation }: { equation: EquationData | null }) {
  const hasAnswer = Boolean(equation?.signs.length);
  const answer = equation?.answer ?? null;
  return (
    <p class="ew-equation">
      <span>
        {equation && termsText(equation)}
        {hasAnswer && " = "}
        {hasAnswer && <b class={answer === null ? "ew-unknown" : "ew-known"}>{answer ?? "?"}</b>}
      </span>
    </p>
  );
}

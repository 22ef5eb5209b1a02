export function sumOf(dice: number[], places: number[]): string {
  const faces = places.map((place) => dice[place]).join(" + ");
  return places.length > 1 ? `${faces} = ?` : faces;
}

/** A sum in large type, with a box for its answer. */
export function Equation({ text }: { text: string }) {
  const [sum, answer] = text.split(" = ");
  return (
    <p class="ew-equation">
      <span>
        {sum}
        {answer && " = "}
        {answer && <b class={answer === "?" ? "ew-unknown" : "ew-known"}>{answer}</b>}
      </span>
    </p>
  );
}

import { useView } from "../connection/view";
import type { Exercise } from "../messages";

const look = (result?: boolean | null) =>
  result === null ? "ew-noted" : result ? "ew-star" : "ew-tick";

/** A star for right at the first try, and a tick for right in the end. A check shows a dot. */
export function Stars({
  exercise: { results, round: length, extra, solved },
}: {
  exercise: Exercise;
}) {
  const { say } = useView();
  const round = length + extra;
  const number = results.length + (solved ? 0 : 1);
  return (
    <span class="ew-stars" role="img" aria-label={say("question", { number, round })}>
      {Array.from({ length: round }, (_, index) => (
        <i key={index} class={index < results.length ? look(results[index]) : ""} />
      ))}
    </span>
  );
}

import { useView } from "../connection/view";
import type { ItemResult } from "../messages";
import { exact, sentence } from "../parts/Sentence";

/** The end of a task: each item with its answer, and the pupil's own where that was wrong. */
export function Summary({ summary }: { summary: ItemResult[] }) {
  const { say } = useView();
  return (
    <ol class="ew-summary" aria-label={say("answers")}>
      {summary.map(({ is_right, answer, given }, item) => (
        <li key={item}>
          <span class="ew-stars" aria-hidden="true">
            <i class={is_right ? "ew-star" : ""} />
          </span>
          <b dir="ltr">{exact(answer)}</b>{" "}
          {given && <small>{sentence(say("you_answered", { answer: given }))}</small>}
        </li>
      ))}
    </ol>
  );
}

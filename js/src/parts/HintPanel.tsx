import { useView } from "../connection/view";
import type { Hints } from "../messages";
import { Button } from "./Button";
import { HintLines, type Picking } from "./HintLines";
import { sentence } from "./Sentence";

interface Props extends Picking {
  hints: Hints;
  rolled: boolean;
  /** A picture for the room that few lines leave. */
  children?: preact.ComponentChildren;
}

export function HintPanel({ hints, rolled, children, ...picking }: Props) {
  const { model, send, say, word } = useView();
  const title = word(hints.title);
  const isDone = rolled && !hints.hidden;
  const isCoached = hints.lines.some((line) => line.mark);
  return (
    <section class="ew-hints" aria-label={title}>
      <h3>{sentence(title)}</h3>
      <HintLines hints={hints} {...picking} />
      {model.get("hints") === "reveal" ? (
        <Button off={!hints.hidden} onClick={() => send({ do: "reveal" })}>
          {sentence(say(isDone ? "no_more" : "one_more"))}
        </Button>
      ) : (
        <p class={isCoached ? "ew-why" : ""}>{hints.footer && sentence(word(hints.footer))}</p>
      )}
      {hints.lines.length < 3 && children}
    </section>
  );
}

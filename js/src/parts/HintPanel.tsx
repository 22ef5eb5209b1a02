import { useView } from "../connection/view";
import type { Hints, Sign } from "../messages";
import { Button } from "./Button";
import { Line, mostWays, type Picked } from "./Line";
import { sentence } from "./Sentence";

interface Props {
  hints: Hints;
  rolled: boolean;
  picked: Picked;
  /** Without it the lines are only shown. */
  onPick?: (places: number[], signs: Sign[]) => void;
  /** On a route with minus the lines need more room, and keep it between rolls too. */
  hasMinus: boolean;
  /** A picture for the room that few lines leave. */
  children?: preact.ComponentChildren;
}

export function HintPanel({ hints, rolled, picked, onPick, hasMinus, children }: Props) {
  const { model, send, say, word } = useView();
  const title = word(hints.title);
  const isDone = rolled && !hints.hidden;
  const isCoached = hints.lines.some((line) => line.mark);
  return (
    <section class={hasMinus ? "ew-hints ew-minus" : "ew-hints"} aria-label={title}>
      <h3>{sentence(title)}</h3>
      <ul>
        {hints.lines.map((line, index) => (
          <li key={index} class={mostWays(line) > 2 ? "ew-line ew-tall" : "ew-line"}>
            <Line line={line} picked={picked} onPick={onPick} />
          </li>
        ))}
      </ul>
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

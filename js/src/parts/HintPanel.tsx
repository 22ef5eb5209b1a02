import { useView } from "../connection/view";
import type { Hints } from "../messages";
import { Button } from "./Button";
import { Line } from "./Line";

interface Props {
  hints: Hints;
  rolled: boolean;
  picked: number[];
  onPick: (places: number[]) => void;
}

export function HintPanel({ hints, rolled, picked, onPick }: Props) {
  const { model, send, say, word } = useView();
  const title = word(hints.title);
  const isDone = rolled && !hints.hidden;
  const isCoached = hints.lines.some((line) => line.mark);
  return (
    <section class="ew-hints" aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {hints.lines.map((line, index) => (
          <li key={index} class="ew-line">
            <Line line={line} picked={picked} onPick={onPick} />
          </li>
        ))}
      </ul>
      {model.get("hints") === "reveal" ? (
        <Button off={!hints.hidden} onClick={() => send({ do: "reveal" })}>
          {say(isDone ? "no_more" : "one_more")}
        </Button>
      ) : (
        <p class={isCoached ? "ew-why" : ""}>{hints.footer && word(hints.footer)}</p>
      )}
    </section>
  );
}

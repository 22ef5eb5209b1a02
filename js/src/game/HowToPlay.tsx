import { useEffect, useRef } from "preact/hooks";
import { useView } from "../connection/view";
import type { GameName, Line as LineView } from "../messages";
import { Line } from "../parts/Line";

export function HowToPlay({ game, example }: { game: GameName; example: LineView[] }) {
  const { say, send } = useView();
  // Asked for, so that it doesn't travel with every tap. It is kept if the game moves on.
  const lines = useRef(example);
  if (example.length) lines.current = example;
  useEffect(() => void send({ do: "example" }), []);
  return (
    <>
      <h2>{say("how_to_play")}</h2>
      <ol class="ew-rules">
        {say(`rules_${game}`)
          .split("\n")
          .map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
      </ol>
      {lines.current.length > 0 && (
        <>
          <h3>{say("example")}</h3>
          <ul class="ew-choices">
            {lines.current.map((line, index) => (
              <li key={index} class="ew-line">
                <Line line={line} />
              </li>
            ))}
          </ul>
        </>
      )}
      <p class="ew-aside">{say("keys")}</p>
    </>
  );
}

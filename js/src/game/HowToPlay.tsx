import { useView } from "../connection/view";
import type { GameName, Line as LineView } from "../messages";
import { Line } from "../parts/Line";

export function HowToPlay({ game, example }: { game: GameName; example: LineView[] }) {
  const { say } = useView();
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
      {example.length > 0 && (
        <>
          <h3>{say("example")}</h3>
          <ul class="ew-choices">
            {example.map((line, index) => (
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

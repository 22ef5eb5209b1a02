import { useEffect } from "preact/hooks";
import { useAskedFor } from "../connection/asked";
import { useView } from "../connection/view";
import type { HowToPlay as HowToPlayView } from "../messages";
import { countsAs, smallDice } from "../parts/Dice";
import { Line, mostWays } from "../parts/Line";
import { sentence } from "../parts/Sentence";

export function HowToPlay({ sent }: { sent: HowToPlayView | null }) {
  const { model, say, word, announce } = useView();
  const { rules, sides, dice = [], lines = [] } = useAskedFor("how_to_play", sent) ?? {};
  useEffect(() => rules && announce(word(rules)), [rules?.key]);
  return (
    <>
      <h2>{say("how_to_play")}</h2>
      <ol class="ew-rules">
        {rules &&
          word(rules)
            .split("\n")
            .map((rule) => <li key={rule}>{sentence(rule)}</li>)}
      </ol>
      {sides && (
        <p class="ew-sides">
          {say("sides")}
          <span role="img" aria-label={sides.join(", ")}>
            {smallDice(sides)}
          </span>
        </p>
      )}
      {sides && model.get("real_dice") && (
        <p class="ew-sides">
          {say("sides_as")}
          {sides.map((face, index) => (
            <span key={index} class="ew-counts-as" role="img" aria-label={`${index + 1} → ${face}`}>
              {countsAs(face, index)}
            </span>
          ))}
        </p>
      )}
      {lines.length > 0 && (
        <>
          <h3>{say("example", { dice })}</h3>
          <ul
            class={
              lines.some((line) => mostWays(line) > 1) ? "ew-choices ew-wide-lines" : "ew-choices"
            }
          >
            {lines.map((line, index) => (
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

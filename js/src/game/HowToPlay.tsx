import { useEffect, useRef } from "preact/hooks";
import { useView } from "../connection/view";
import type { HowToPlay as HowToPlayView } from "../messages";
import { countsAs, smallDice } from "../parts/Dice";
import { Line } from "../parts/Line";
import { sentence } from "../parts/Sentence";

export function HowToPlay({ sent }: { sent: HowToPlayView | null }) {
  const { model, say, send, word, announce } = useView();
  // Asked for, so that it doesn't travel with every tap. It is kept if the game moves on.
  const kept = useRef(sent);
  kept.current = sent ?? kept.current;
  useEffect(() => void send({ do: "how_to_play" }), []);
  const { rules, sides, dice = [], lines = [] } = kept.current ?? {};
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
          <ul class="ew-choices ew-example">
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

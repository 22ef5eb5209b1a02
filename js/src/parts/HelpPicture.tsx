// Something to count after a miss. Each tap counts one more, and the last is left to the child.
import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { Help } from "../messages";
import { Pointer } from "../scene/Pointer";
import { useEffects } from "../sound/hooks";
import { Counting, counting } from "./Counting";

export const helpPicture = (help: Help | null | undefined, look = "") =>
  help && <HelpPicture key={JSON.stringify(help)} help={help} look={look} />;

function HelpPicture({ help, look }: { help: Help; look: string }) {
  const { say, announce } = useView();
  const [counted, setCounted] = useState(0);
  const [last, text] = counting(help);
  const countNext = () => {
    const next = Math.min(counted + 1, last);
    setCounted(next);
    announce(text(next) === "?" ? say("and_then") : text(next));
  };
  useEffects({ pick: counted });
  return (
    <div class={`ew-help ${look}`}>
      <button type="button" data-repeats onClick={countNext}>
        <span class="ew-spoken">{say("count_next")}</span>
        <Counting help={help} counted={counted} />
      </button>
      {!counted && !help.labelled && <Pointer at="help" />}
    </div>
  );
}

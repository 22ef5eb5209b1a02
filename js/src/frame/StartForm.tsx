import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import { onEnter } from "../input/keys";
import type { Command } from "../messages";
import { Button } from "../parts/Button";
import { Mistake } from "../parts/Prompt";
import { Copies, type CopyFilter } from "./Copies";
import { OpenFile } from "./FileButtons";
import { Settings } from "./Settings";

interface Props {
  command: () => Command;
  /** Which stored copies to offer. */
  filter: CopyFilter;
  onStarted?: () => void;
  /** Who plays, what they play, and the choices behind "More". */
  who: ComponentChildren;
  what: ComponentChildren;
  more: ComponentChildren;
}

/** The three ways in: start afresh, go on with an unfinished game, or open a file. */
export function StartForm({ command, filter, onStarted, who, what, more }: Props) {
  const { el, send, say, forgetMistake } = useView();
  const [showsMore, setShowsMore] = useState(false);
  const started = () => {
    onStarted?.();
    // The child may have scrolled down to reach the button. If not all fits, the top matters most.
    requestAnimationFrame(() => {
      for (const part of [el, el.querySelector(".ew-sky")])
        part?.scrollIntoView({ block: "nearest" });
    });
  };
  const start = async () => {
    if ((await send(command()))?.outcome === "done") started();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if ((event.target as Element).matches("input:not([type=checkbox])")) onEnter(start)(event);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: no form, which VS Code's frame won't submit.
    <div class="ew-form" onKeyDown={onKeyDown} onInput={forgetMistake}>
      <Copies which="newest" filter={filter} onOpened={started} />
      <div class="ew-first">
        {who}
        <div class="ew-go">
          <Button class="ew-main" data-home onClick={start}>
            {say("start")}
          </Button>
          <Button aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
            {say("more")}
          </Button>
        </div>
      </div>
      <Mistake />
      {showsMore && (
        <div class="ew-more">
          {more}
          <Settings />
          <OpenFile onOpened={started} />
        </div>
      )}
      {what}
      <Copies which="earlier" filter={filter} onOpened={started} />
      <Copies which="finished" filter={filter} onOpened={started} />
    </div>
  );
}

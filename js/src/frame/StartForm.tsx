import type { ComponentChildren } from "preact";
import { useView } from "../connection/view";
import type { Command } from "../messages";
import { Button } from "../parts/Button";
import { Mistake } from "../parts/Prompt";
import { Copies, type CopyFilter } from "./Copies";
import { OpenFile } from "./FileButtons";

interface Props {
  command: () => Command;
  /** Which stored copies to offer. */
  filter: CopyFilter;
  onStarted?: () => void;
  children: ComponentChildren;
}

/** The three ways in: start afresh, go on with an unfinished game, or open a file. */
export function StartForm({ command, filter, onStarted, children }: Props) {
  const { el, send, say, forgetMistake } = useView();
  const started = () => {
    onStarted?.();
    // The child may have scrolled down to reach the button.
    requestAnimationFrame(() => el.scrollIntoView({ block: "nearest" }));
  };
  const start = async (event: Event) => {
    event.preventDefault();
    if ((await send(command()))?.outcome === "done") started();
  };
  return (
    <form class="ew-form" onSubmit={start} onInput={forgetMistake}>
      <Copies filter={filter} onOpened={started} />
      {children}
      <div class="ew-row">
        <Button type="submit" class="ew-main" data-home>
          {say("start")}
        </Button>
        <OpenFile onOpened={started} />
        <Mistake />
      </div>
      <Copies finished filter={filter} onOpened={started} />
    </form>
  );
}

import type { ComponentChildren } from "preact";
import { useView } from "../link/view";
import type { Command } from "../messages";
import { Button } from "../parts/Button";
import { Mistake } from "../parts/Prompt";
import { OpenFile, Shelf } from "./Files";

interface Props {
  command: () => Command;
  /** The kinds of unfinished game to offer. */
  games: string[];
  onStarted?: () => void;
  children: ComponentChildren;
}

/** The three ways in: start afresh, go on with an unfinished game, or open a file. */
export function StartForm({ command, games, onStarted, children }: Props) {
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
      {children}
      {/* Beside Start, so that nobody finds the one and overlooks the other. */}
      <Shelf games={games} onOpened={started} />
      <div class="ew-row">
        <Button type="submit" class="ew-main" data-home>
          {say("start")}
        </Button>
        <OpenFile onOpened={started} />
        <Mistake />
      </div>
    </form>
  );
}

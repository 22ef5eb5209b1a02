import type { ComponentChildren } from "preact";
import { useView } from "../link/view";
import { Button, type ButtonProps } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { Mistake } from "../parts/Prompt";
import { Download, OpenFile, Shelf } from "./Files";
import { Settings } from "./Settings";

export function MenuButton(props: ButtonProps) {
  const { say } = useView();
  return (
    <Button aria-label={say("menu")} title={say("menu")} {...props}>
      <Icon name="menu" />
    </Button>
  );
}

interface Props {
  /** The kinds of unfinished game to offer. */
  games: string[];
  onOpened: () => void;
  children: ComponentChildren;
}

/** The menu of a widget that holds a game or a practice. */
export function Menu({ games, onOpened, children }: Props) {
  const { say } = useView();
  return (
    <>
      <h2>{say("menu")}</h2>
      <div class="ew-row">
        {children}
        <Download />
        <OpenFile onOpened={onOpened} />
      </div>
      <Mistake />
      <Settings />
      <Shelf games={games} onOpened={onOpened} />
    </>
  );
}

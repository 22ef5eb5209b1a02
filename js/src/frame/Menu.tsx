import type { ComponentChildren } from "preact";
import { useView } from "../connection/view";
import { Button, type ButtonProps } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { Mistake } from "../parts/Prompt";
import { Copies, type CopyFilter } from "./Copies";
import { Download, OpenFile } from "./FileButtons";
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
  /** Which stored copies to offer. */
  filter: CopyFilter;
  onOpened: () => void;
  children: ComponentChildren;
}

/** The menu of a widget that holds a game or a practice. */
export function Menu({ filter, onOpened, children }: Props) {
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
      <Copies filter={filter} onOpened={onOpened} />
      <Copies finished filter={filter} onOpened={onOpened} />
    </>
  );
}

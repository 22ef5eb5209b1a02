import type { ComponentChildren } from "preact";
import { useView } from "../connection/view";
import { Button, type ButtonProps } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { Mistake } from "../parts/Prompt";
import { Copies, type CopyFilter } from "./Copies";
import { Download, OpenFile } from "./FileButtons";
import { Settings } from "./Settings";

/** A button in the sky, which opens a panel. */
export function PanelButton({ opens, ...props }: ButtonProps & { opens: "menu" | "help" }) {
  const { say, pupils } = useView();
  if (pupils && opens === "menu") return null; // In a class, files and settings are the teacher's.
  const label = say(opens === "help" ? "how_to_play" : "menu");
  return (
    <Button aria-label={label} title={label} {...props}>
      <Icon name={opens} />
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
      <Copies which="finished" filter={filter} onOpened={onOpened} />
    </>
  );
}

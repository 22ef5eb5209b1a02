import { useView } from "../connection/view";
import { Frame, usePanel } from "../frame/Frame";
import { MenuButton } from "../frame/Menu";
import { Settings } from "../frame/Settings";
import type { ProjectorScreen as Screen } from "../messages";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Equation } from "../parts/Equation";
import { HintPanel } from "../parts/HintPanel";
import { usePicks } from "../parts/picks";
import { SheetPicture } from "../parts/Sheet";
import { Title } from "../parts/Title";
import { equationText } from "../words";

export function ProjectorScreen({
  screen: { faces, signs, rolls, sheet, hints },
}: {
  screen: Screen;
}) {
  const { model, send, set, say } = useView();
  const panel = usePanel<"menu">();
  const dice = model.get("dice") ?? [];
  const picks = usePicks(`${rolls} ${dice}`, [], signs);
  const next = (face: number) => faces[(faces.indexOf(face) + 1) % faces.length] ?? face;
  const turnDie = (place: number) =>
    set(
      "dice",
      model.get("dice")?.map((face, other) => (other === place ? next(face) : face)),
    );
  const newest = model.get("hints") === "reveal" ? hints?.lines.at(-1)?.parts : undefined;
  const spoken = newest
    ? newest.flatMap((part) => part.ways.map((way) => equationText(way.equation))).join(", ")
    : say("ways", { dice });

  return (
    <Frame
      scene={<Title text={say("everest")} />}
      tools={<MenuButton {...panel.toggle("menu")} />}
      spoken={spoken}
      panel={panel.name && <Settings />}
      onClose={panel.close}
    >
      <div class="ew-match ew-projector">
        <div class="ew-play ew-seat-0">
          <Dice dice={dice} roll={rolls} picked={picks.places} onTap={turnDie} turnable />
          <p class="ew-aside">{say("tap_die")}</p>
          <Equation equation={picks.equation(dice)} />
          <Button class="ew-main" data-home onClick={() => send({ do: "roll" })}>
            {say("roll")}
          </Button>
          {sheet && <SheetPicture sheet={sheet} />}
        </div>
        {hints && (
          <HintPanel
            hints={hints}
            rolled
            picked={picks}
            onPick={picks.set}
            hasMinus={signs.includes("-")}
          />
        )}
      </div>
    </Frame>
  );
}

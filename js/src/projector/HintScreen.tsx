import { Frame, usePanel } from "../frame/Frame";
import { MenuButton } from "../frame/Menu";
import { Settings } from "../frame/Settings";
import { useView } from "../link/view";
import type { HintScreen as Screen } from "../messages";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Equation, sumOf } from "../parts/Equation";
import { HintPanel } from "../parts/HintPanel";
import { usePicks } from "../parts/picks";
import { SheetPicture } from "../parts/Sheet";
import { Title } from "../parts/Title";

export function HintScreen({ screen: { rolls, sheet, hints } }: { screen: Screen }) {
  const { model, send, set, say, word } = useView();
  const panel = usePanel<"menu">();
  const dice = model.get("dice") ?? [];
  const picks = usePicks(`${rolls} ${dice}`);
  const turnDie = (place: number) =>
    set(
      "dice",
      model.get("dice")?.map((face, other) => (other === place ? (face % 6) + 1 : face)),
    );
  const newest = model.get("hints") === "reveal" ? hints?.lines.at(-1)?.parts : undefined;
  const spoken = newest
    ? newest.map((part) => `${part.dice.join(" + ")} = ${part.answer}`).join(", ")
    : word({ key: "ways", values: { dice: dice.join(", ") } });

  return (
    <Frame
      scene={<Title text={say("everest")} />}
      tools={<MenuButton {...panel.toggle("menu")} />}
      spoken={spoken}
      panel={panel.name && <Settings />}
      onClose={panel.close}
    >
      <div class="ew-table ew-projector">
        <div class="ew-play ew-seat-0">
          <Dice dice={dice} roll={rolls} picked={picks.places} onTap={turnDie} turnable />
          <p class="ew-aside">{say("tap_die")}</p>
          <Equation text={sumOf(dice, picks.places)} />
          <Button class="ew-main" data-home onClick={() => send({ do: "roll" })}>
            {say("roll")}
          </Button>
          {sheet && <SheetPicture rows={sheet} />}
        </div>
        {hints && <HintPanel hints={hints} rolled picked={picks.places} onPick={picks.set} />}
      </div>
    </Frame>
  );
}

import { useView } from "../connection/view";
import { Frame, usePanel } from "../frame/Frame";
import { PanelButton } from "../frame/Menu";
import { Settings } from "../frame/Settings";
import type { ProjectorScreen as Screen } from "../messages";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Equation } from "../parts/Equation";
import { HintPanel } from "../parts/HintPanel";
import { usePicks } from "../parts/picks";
import { SheetPicture } from "../parts/Sheet";
import { Scenery } from "../scene/Landscape";
import { useEffects } from "../sound/hooks";
import { equationText, keyOf } from "../words";

export function ProjectorScreen({
  screen: { count, faces, signs, rolls, sheet, hints },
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
  const picked = picks.equation(dice);
  const ways = hints?.lines.flatMap((line) => line.parts.flatMap((part) => part.ways)) ?? [];
  const listed = picked && ways.find((way) => keyOf(way.equation) === keyOf(picked))?.equation;
  const hidden = listed?.answer === null ? listed : null;
  const asks = model.get("hints") === "ask";
  const equation = asks ? listed : picked;
  useEffects({ roll: rolls, pick: picks.places.length });
  const newest = model.get("hints") === "reveal" ? hints?.lines.at(-1)?.parts : undefined;
  const spoken = newest
    ? newest.flatMap((part) => part.ways.map((way) => equationText(way.equation))).join(", ")
    : say(dice.length ? "ways" : "ways_empty", { dice });

  return (
    <Frame
      scene={<Scenery />}
      sky="ew-empty-sky"
      tools={<PanelButton opens="menu" {...panel.toggle("menu")} />}
      spoken={equation ? equationText(equation) : spoken}
      panel={panel.name && <Settings />}
      onClose={panel.close}
    >
      <div class="ew-match ew-projector ew-fox">
        <div class="ew-play">
          {dice.length ? (
            <Dice dice={dice} roll={rolls} picked={picks.places} onTap={turnDie} turnable />
          ) : (
            <Dice dice={Array(count).fill(0)} />
          )}
          <p class={dice.length ? "ew-aside" : "ew-aside ew-covered"}>{say("tap_die")}</p>
          <Equation equation={equation ?? null} />
          <div class="ew-row">
            {asks && (
              <Button
                class="ew-main ew-calm"
                off={!hidden}
                onClick={() =>
                  hidden && send({ do: "show", terms: hidden.terms, signs: hidden.signs })
                }
              >
                {say("show_answer")}
              </Button>
            )}
            <Button class="ew-main" data-home onClick={() => send({ do: "roll" })}>
              {say("roll")}
            </Button>
          </div>
          {sheet && <SheetPicture sheet={sheet} />}
        </div>
        {hints && (
          <HintPanel
            hints={hints}
            rolled={dice.length > 0}
            picked={{ ...picks, terms: picked?.terms ?? [] }}
            onPick={picks.set}
          />
        )}
      </div>
    </Frame>
  );
}

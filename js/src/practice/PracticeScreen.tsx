import { useView } from "../connection/view";
import { GoOnOffer } from "../frame/Copies";
import { Frame, usePanel } from "../frame/Frame";
import { Menu, PanelButton } from "../frame/Menu";
import type { PracticeScreen as Screen } from "../messages";
import { Button } from "../parts/Button";
import { helpPicture } from "../parts/HelpPicture";
import { Scene } from "../scene/Scene";
import { equationText } from "../words";
import { Begin, isPractice } from "./Begin";
import { Question, useSharedTurn } from "./Question";

export function PracticeScreen({ screen }: { screen: Screen }) {
  const { pupils, say, word, nameOf } = useView();
  const panel = usePanel<"menu" | "begin">();
  const { begin, exercise, waiting } = screen;
  const who = { climber: screen.climber, computer: null };
  const feedback = exercise?.feedback.map(word).join(" ") ?? "";
  const turn = useSharedTurn(exercise);

  if (!exercise) {
    return (
      <Frame
        scene={
          <Scene>
            <h2>{say("your_name")}</h2>
          </Scene>
        }
        spoken={waiting ? word(waiting) : say("your_name")}
        sky="ew-over-panel"
      >
        <div class="ew-panel">
          {waiting ? <p>{word(waiting)}</p> : begin && <Begin who={who} begin={begin} />}
        </div>
      </Frame>
    );
  }
  const panels = {
    menu: (
      <Menu filter={isPractice} onOpened={panel.close}>
        {begin && <Button onClick={() => panel.show("begin")}>{say("new_pupil")}</Button>}
      </Menu>
    ),
    begin: begin && <Begin who={who} begin={begin} onBegun={panel.close} />,
  };
  const asked = exercise.equation ? equationText(exercise.equation) : exercise.dice.join(", ");
  const question = `${turn} ${word(exercise.task)} ${asked}`.trim();
  const { results, round, extra, solved, missed, found, equation } = exercise;
  const climb = { ...who, step: results.length, steps: round + extra };
  const answered =
    equation && (solved || found.length) && !missed && !exercise.is_check && !exercise.summary
      ? `${asked}. ${feedback}`
      : feedback;
  return (
    <Frame
      scene={
        <Scene climbs={[climb]} cheer={exercise.round_done ? say("cheer") : ""}>
          {pupils ? null : (
            <h2 class="ew-name" dir="auto">
              {nameOf(0)}
            </h2>
          )}
        </Scene>
      }
      tools={<PanelButton opens="menu" {...panel.toggle("menu")} />}
      sky={
        ["ways", "best", "puzzle"].includes(exercise.kind) || exercise.tables.length
          ? "ew-low"
          : undefined
      }
      offer={<GoOnOffer />}
      help={helpPicture(exercise.help, "ew-centred")}
      spoken={
        solved || missed || exercise.help || found.length
          ? answered
          : `${feedback} ${question}`.trim()
      }
      panel={panel.name && panels[panel.name]}
      onClose={panel.close}
    >
      <Question who={who} exercise={exercise} feedback={feedback} />
    </Frame>
  );
}

import { useView } from "../connection/view";
import { Frame, usePanel } from "../frame/Frame";
import { Menu, MenuButton } from "../frame/Menu";
import type { Exercise, PracticeScreen as Screen } from "../messages";
import { Button } from "../parts/Button";
import { Title } from "../parts/Title";
import { termsText } from "../words";
import { Begin, isPractice } from "./Begin";
import { Question, useFeedback } from "./Question";

export function PracticeScreen({ screen }: { screen: Screen }) {
  const { say, word } = useView();
  const panel = usePanel<"menu" | "begin">();
  const { begin, exercise, waiting } = screen;
  const feedback = useFeedback(exercise);

  if (!exercise) {
    return (
      <Frame scene={<Title text={say("practice")} />} spoken={waiting ? word(waiting) : ""}>
        <div class="ew-panel">
          {waiting ? <p>{word(waiting)}</p> : begin && <Begin begin={begin} />}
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
    begin: begin && <Begin begin={begin} onBegun={panel.close} />,
  };
  const asked = exercise.equation ? termsText(exercise.equation) : exercise.dice.join(", ");
  const question = `${asked}. ${word(exercise.task)}`;
  return (
    <Frame
      scene={
        <Title text={exercise.name}>
          <Stars exercise={exercise} />
        </Title>
      }
      tools={<MenuButton {...panel.toggle("menu")} />}
      spoken={
        exercise.solved || exercise.missed || exercise.found.length
          ? feedback
          : `${feedback} ${question}`.trim()
      }
      panel={panel.name && panels[panel.name]}
      onClose={panel.close}
    >
      <Question exercise={exercise} feedback={feedback} />
    </Frame>
  );
}

/** A star for right at the first try, and a tick for right in the end. */
function Stars({ exercise: { results, round: length, extra, solved } }: { exercise: Exercise }) {
  const { say } = useView();
  const round = length + extra;
  const number = results.length + (solved ? 0 : 1);
  return (
    <span class="ew-stars" role="img" aria-label={say("question", { number, round })}>
      {Array.from({ length: round }, (_, index) => (
        <i
          key={index}
          class={index < results.length ? `ew-${results[index] ? "star" : "tick"}` : ""}
        />
      ))}
    </span>
  );
}

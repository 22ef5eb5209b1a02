import { useMemo, useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { Exercise } from "../messages";
import { AnswerButtons, Keypad } from "../parts/Answers";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Equation } from "../parts/Equation";
import { Choices, Line, type Picked } from "../parts/Line";
import { Bubble } from "../parts/Prompt";
import { usePicks } from "../parts/picks";
import { sentence } from "../parts/Sentence";
import { SheetPicture } from "../parts/Sheet";
import type { Who } from "../scene/Climber";
import { Pointer } from "../scene/Pointer";
import { useEffects } from "../sound/hooks";
import { Stars } from "./Stars";

/** Whose question it is, if two share the device. */
export function useSharedTurn(exercise: Exercise | null): string {
  const { pupils, say, nameOf } = useView();
  return exercise && pupils && pupils.length > 1 ? say("turn", { name: nameOf(0) }) : "";
}

interface Props {
  who: Who;
  exercise: Exercise;
  feedback: string;
}

export function Question({ who, exercise, feedback }: Props) {
  const { send, say, word, state } = useView();
  const [turn, task] = [useSharedTurn(exercise), word(exercise.task)];
  const { kind, number: question, dice, solved, target, missed, answers } = exercise;
  const asked = `${state.record} ${question} ${dice} ${exercise.found.length} ${solved}`;
  const picks = usePicks(asked, [], exercise.signs);
  const canPick = !solved && (kind === "make" || kind === "ways");
  const whilePicking = exercise.while_picking.map(word).join(" ");
  const answer = (numbers: number[], { places, signs }: Omit<Picked, "terms"> = picks) =>
    solved || send({ do: "answer", question, places, signs, numbers });

  // What is typed lasts until Python has answered it.
  const digits = useMemo(() => ({ typed: "" }), [state.revision]);
  const [, redraw] = useState<unknown>();
  const type = (change: (typed: string) => string) => {
    digits.typed = change(digits.typed);
    redraw({});
  };
  const hasAnswers = kind === "sums" || kind === "ways";
  const isCheck = !solved && (target !== null || (hasAnswers && !answers));
  const check = () => answer([target ?? Number(digits.typed)]);

  useEffects({
    win: Number(exercise.round_done),
    right: Number(solved) + exercise.found.length,
    miss: missed ? state.revision : 0,
    roll: question,
    pick: picks.places.length,
  });
  let pointer: "main" | "dice" | "field" | null = null;
  if (question === 1 && !exercise.help && (solved || !exercise.found.length)) {
    pointer =
      canPick && picks.places.length < 2 ? "dice" : solved || target !== null ? "main" : "field";
  }

  return (
    <div class={`ew-play ew-question ew-${who.climber} ${solved ? "ew-right" : ""}`}>
      <Bubble
        who={who}
        heading={<h2>{sentence(turn || task)}</h2>}
        text={(picks.places.length ? whilePicking : feedback) || (turn && task)}
        nudge={missed}
      />
      <div class="ew-hand">
        <Dice
          dice={dice}
          roll={question}
          picked={picks.places}
          onTap={canPick ? picks.toggle : undefined}
        />
        <Equation
          equation={picks.equation(dice) ?? exercise.equation}
          onFlip={picks.places.length ? picks.flip : undefined}
          typed={digits.typed}
        />
        <Button
          class="ew-main"
          data-home
          off={!solved && (!isCheck || (target === null && !digits.typed))}
          onClick={() => (isCheck ? check() : send({ do: "next" }))}
        >
          {sentence(say(isCheck ? "check" : exercise.round_done ? "new_round" : "next"))}
        </Button>
        {pointer && pointer !== "field" && <Pointer at={pointer} />}
      </div>
      {exercise.sheet && <SheetPicture sheet={exercise.sheet} />}
      {kind !== "make" && (
        <div class="ew-field">
          {kind === "best" && (
            <Choices choices={exercise.choices} onChoose={(choice) => answer(choice.numbers)} />
          )}
          {hasAnswers && answers && (
            <AnswerButtons answers={answers} onAnswer={(number) => answer([number])} />
          )}
          {hasAnswers && !answers && <Keypad onType={(change) => solved || type(change)} />}
          {pointer === "field" && <Pointer at="field" />}
        </div>
      )}
      {kind === "ways" && (
        <Found exercise={exercise} onAlone={() => answer([0], { places: [], signs: [] })} />
      )}
      <Stars exercise={exercise} />
    </div>
  );
}

function Found({ exercise, onAlone }: { exercise: Exercise; onAlone: () => void }) {
  const { say } = useView();
  const { found, ways, solved } = exercise;
  return (
    <>
      <div class="ew-row">
        <Button off={solved} onClick={onAlone}>
          {say("alone")}
        </Button>
        <b>{sentence(say("found", { found: found.length, ways }))}</b>
      </div>
      <div class="ew-choices">
        {Array.from({ length: ways }, (_, index) => (
          <div key={index} class={found[index] ? "ew-line" : "ew-line ew-to-find"}>
            {found[index] && <Line line={found[index]} />}
          </div>
        ))}
      </div>
    </>
  );
}

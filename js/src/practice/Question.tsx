import { useMemo, useState } from "preact/hooks";
import { useView } from "../connection/view";
import { Download } from "../frame/FileButtons";
import type { BoardKey, Exercise } from "../messages";
import { AnswerButtons, Keypad } from "../parts/Answers";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Equation } from "../parts/Equation";
import { FactTables } from "../parts/FactTables";
import { Icon } from "../parts/Icon";
import { Choices, Line, type Picked } from "../parts/Line";
import { Bubble } from "../parts/Prompt";
import { usePicks } from "../parts/picks";
import { sentence } from "../parts/Sentence";
import { Sheet, SheetPicture } from "../parts/Sheet";
import type { Who } from "../scene/Climber";
import { Pointer } from "../scene/Pointer";
import { useEffects } from "../sound/hooks";
import { Stars } from "./Stars";
import { Summary } from "./Summary";
import { useStopwatch } from "./stopwatch";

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
  const { pupils, send, say, word, state } = useView();
  const [turn, task] = [useSharedTurn(exercise), word(exercise.task)];
  const { kind, number: question, dice, solved, target, missed, answers } = exercise;
  const asked = `${state.record} ${question} ${dice} ${exercise.found.length} ${solved}`;
  const { main, used, sheet, summary, tables, can_ask, is_check: hasNoVerdict } = exercise;
  const picks = usePicks(`${asked} ${main}`, used, exercise.signs);
  const isPuzzle = kind === "puzzle" && main === "done";
  const canPick = isPuzzle || (!solved && (kind === "make" || kind === "ways"));
  const cross = (number: number, row: number) =>
    isPuzzle &&
    picks.spend((places, signs) => ({
      do: "answer",
      question,
      places,
      signs,
      numbers: [number, row],
    }));
  const posedSheet = useMemo(() => sheet, [state.record, question]);
  const seconds = useStopwatch(`${state.record} ${question}`);
  const whilePicking = exercise.while_picking.map(word).join(" ");
  const answer = (numbers: number[], { places, signs }: Omit<Picked, "terms"> = picks) =>
    solved || send({ do: "answer", question, places, signs, numbers, seconds: seconds() });

  // What is typed lasts until Python has answered it.
  const digits = useMemo(() => ({ typed: "" }), [state.revision]);
  const [, redraw] = useState<unknown>();
  const type = (change: (typed: string) => string) => {
    digits.typed = change(digits.typed);
    redraw({});
  };
  const hasAnswers = kind === "sums" || kind === "ways";
  const mustConfirm = !solved && (target !== null || (hasAnswers && !answers));
  const check = () => answer([target ?? Number(digits.typed)]);

  useEffects({
    win: Number(exercise.round_done),
    right: hasNoVerdict ? 0 : Number(solved) + exercise.found.length + used.length,
    miss: missed ? state.revision : 0,
    roll: question,
    pick: picks.places.length,
  });
  let pointer: "main" | "dice" | "field" | null = null;
  if (question === 1 && !exercise.help && (solved || !exercise.found.length)) {
    pointer =
      canPick && picks.places.length < 2 ? "dice" : solved || target !== null ? "main" : "field";
  }
  const buttons: Record<typeof main, [BoardKey, () => unknown]> = {
    answer: [mustConfirm ? "check" : "next", check],
    next: [exercise.round_done && !summary ? "new_round" : "next", () => send({ do: "next" })],
    done: ["done", () => send({ do: "end_turn" })],
    again: ["another_go", () => send({ do: "again" })],
  };
  const [label, onMain] = buttons[main];
  const isOff = { answer: !mustConfirm || (target === null && !digits.typed), done: !used.length }[
    main as string
  ];
  const bubble = (
    <Bubble
      who={who}
      heading={<h2>{sentence(turn || task)}</h2>}
      text={(picks.places.length ? whilePicking : feedback) || (turn && task)}
      nudge={missed}
    />
  );

  if (summary) {
    return (
      <div class={`ew-play ew-question ew-${who.climber}`}>
        {bubble}
        <Summary summary={summary} />
        {!pupils && <Download />}
        {main === "next" && (
          <Button class="ew-main" data-home onClick={onMain}>
            {say(label)}
          </Button>
        )}
      </div>
    );
  }
  return (
    <div
      class={`ew-play ew-question ew-${who.climber} ${solved && !hasNoVerdict ? "ew-right" : ""}`}
    >
      {bubble}
      <div class="ew-hand">
        <Dice
          dice={dice}
          roll={question}
          picked={picks.places}
          used={used}
          onTap={canPick ? picks.toggle : undefined}
        />
        <Equation
          equation={picks.equation(dice) ?? exercise.equation}
          onFlip={picks.places.length ? picks.flip : undefined}
          typed={String(exercise.given ?? digits.typed)}
        />
        <Button class="ew-main" data-home off={isOff} onClick={onMain}>
          {sentence(say(label))}
        </Button>
        {pointer && pointer !== "field" && <Pointer at={pointer} />}
      </div>
      {sheet && kind === "best" && <SheetPicture sheet={sheet} />}
      {tables.length > 0 && (
        <section aria-label={say("your_map")}>
          <FactTables tables={tables} />
        </section>
      )}
      {kind !== "make" && !tables.length && (
        <div class="ew-field">
          {sheet && kind === "puzzle" && (
            <Sheet sheet={sheet} before={posedSheet ?? sheet} onTap={cross} />
          )}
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
      <div class="ew-below">
        {kind === "puzzle" && (
          <Button off={!isPuzzle || !used.length} onClick={() => send({ do: "again" })}>
            <Icon name="undo" />
            {say("undo")}
          </Button>
        )}
        {can_ask !== null && !tables.length && (
          <Button off={!can_ask} onClick={() => send({ do: "help" })}>
            {say("dont_know")}
          </Button>
        )}
        <Stars exercise={exercise} />
      </div>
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

import { useView } from "../connection/view";
import type { Exercise, Help } from "../messages";
import { Button } from "../parts/Button";
import { Dice, smallDice } from "../parts/Dice";
import { Equation, sumOf } from "../parts/Equation";
import { Choices, Line } from "../parts/Line";
import { Prompt } from "../parts/Prompt";
import { usePicks } from "../parts/picks";
import { SheetPicture } from "../parts/Sheet";

export function useFeedback(exercise: Exercise | null): string {
  const { say, word } = useView();
  if (!exercise?.feedback) return "";
  const { feedback, results, round } = exercise;
  const right = results.filter(Boolean).length;
  return (
    word(feedback) + (results.length === round ? ` ${say("round_done", { right, round })}` : "")
  );
}

export function Question({ exercise, feedback }: { exercise: Exercise; feedback: string }) {
  const { send, say, word } = useView();
  const { kind, number: question, dice, solved, target, help, missed } = exercise;
  const picks = usePicks(`${exercise.name} ${question} ${dice} ${exercise.found.length} ${solved}`);
  const canPick = !solved && (kind === "make" || kind === "ways");
  const answer = (numbers: number[], places = picks.places) =>
    solved || send({ do: "answer", question, places, numbers });
  const isCheck = target !== null && !solved;
  const next = exercise.results.length === exercise.round ? "new_round" : "next";

  return (
    <div class="ew-play ew-question ew-seat-0">
      <h2>{word(exercise.task)}</h2>
      <div class="ew-hand">
        <Dice
          dice={dice}
          roll={question}
          picked={picks.places}
          onTap={canPick ? picks.toggle : undefined}
        />
        <Equation equation={sumOf(dice, picks.places) ?? exercise.equation} />
        <Button
          class="ew-main"
          data-home
          off={!solved && !isCheck}
          onClick={() => (isCheck ? answer([target]) : send({ do: "next" }))}
        >
          {say(isCheck ? "check" : next)}
        </Button>
      </div>
      {exercise.sheet && <SheetPicture sheet={exercise.sheet} />}
      {kind === "best" && (
        <Choices choices={exercise.choices} onChoose={(choice) => answer(choice.numbers)} />
      )}
      <div class={solved ? "ew-feedback ew-right" : "ew-feedback"}>
        <Prompt text={feedback} nudge={missed} />
        {help && <CountOn help={help} />}
      </div>
      {(kind === "sums" || kind === "ways") && (
        <fieldset class="ew-answers" aria-label={say("answers")}>
          {Array.from({ length: exercise.highest }, (_, index) => (
            <button
              key={index}
              type="button"
              class="ew-box"
              onClick={() => answer([index + 1], kind === "sums" ? [...dice.keys()] : undefined)}
            >
              {index + 1}
            </button>
          ))}
        </fieldset>
      )}
      {kind === "ways" && <Found exercise={exercise} onAlone={() => answer([0], [])} />}
    </div>
  );
}

/** The dice to start from, and then a pip for each number to count. */
function CountOn({ help }: { help: Help }) {
  let count = help.start_total;
  return (
    <div class="ew-count-on" aria-hidden="true">
      {smallDice(help.start)}
      <b>{help.start_total}</b>
      {help.pips.map((pips, die) => (
        <span key={die} class={help.labelled ? "" : "ew-to-count"}>
          {Array.from({ length: pips }, (_, pip) => (
            <i key={pip} class="ew-dot">
              {help.labelled && ++count}
            </i>
          ))}
        </span>
      ))}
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
        <b>{say("found", { found: found.length, ways })}</b>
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

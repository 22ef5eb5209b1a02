import { useView } from "../connection/view";

const DIGITS = "1234567890";
const MOST_DIGITS = 4;

export function AnswerButtons(props: { answers: number[]; onAnswer: (number: number) => void }) {
  const { say } = useView();
  return (
    <fieldset class="ew-answers" aria-label={say("answers")}>
      {props.answers.map((number) => (
        <button key={number} type="button" class="ew-box" onClick={() => props.onAnswer(number)}>
          {number}
        </button>
      ))}
    </fieldset>
  );
}

/** For answers that are too many to have a button each. */
export function Keypad({ onType }: { onType: (change: (typed: string) => string) => void }) {
  const { say } = useView();
  return (
    <fieldset class="ew-answers ew-keypad" aria-label={say("answers")}>
      {[...DIGITS].map((digit) => (
        <button
          key={digit}
          type="button"
          class="ew-box"
          data-repeats
          onClick={() => onType((typed) => String(Number(typed + digit)).slice(0, MOST_DIGITS))}
        >
          {digit}
        </button>
      ))}
      <button
        type="button"
        class="ew-button"
        data-repeats
        onClick={() => onType((typed) => typed.slice(0, -1))}
      >
        {say("delete_digit")}
      </button>
    </fieldset>
  );
}

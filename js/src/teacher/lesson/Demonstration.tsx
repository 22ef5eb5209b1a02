import { useState } from "preact/hooks";
import type { Demonstration as View } from "../../messages";
import { Button } from "../../parts/Button";
import { Counting } from "../../parts/Counting";
import { TextField } from "../controls";
import { useTeacher } from "../view";

/** A question that the teacher works out for the class, a step at a time. */
export function Demonstration({ view }: { view: View }) {
  const { question, step, is_done, lines, help, counted } = view;
  const { board, send, say } = useTeacher();
  const goTo = (step: number) => send({ do: "demonstrate", question, step });
  return (
    <section class="ew-card ew-demonstration" aria-label={question}>
      <p role="status">
        {lines.map((line, index) => (
          <span key={index}>{line} </span>
        ))}
      </p>
      {help && <Counting help={help} counted={counted} />}
      <div class="ew-row">
        <Button off={!step} onClick={() => goTo(step - 1)}>
          {board.say("back")}
        </Button>
        <Button class="ew-primary" data-home off={is_done} onClick={() => goTo(step + 1)}>
          {say("next_step")}
        </Button>
        <Button onClick={() => send({ do: "demonstrate", question: "", step: 0 })}>
          {say("close")}
        </Button>
      </div>
    </section>
  );
}

export function AskToDemonstrate() {
  const { send, say } = useTeacher();
  const [question, setQuestion] = useState("");
  const show = () => send({ do: "demonstrate", question: question || "8 + 5", step: 0 });
  return (
    <div class="ew-row ew-fields">
      <TextField
        label={say("demonstrate")}
        placeholder="8 + 5"
        size={9}
        value={question}
        onInput={setQuestion}
        onEnter={show}
      />
      <Button onClick={show}>{say("show")}</Button>
    </div>
  );
}

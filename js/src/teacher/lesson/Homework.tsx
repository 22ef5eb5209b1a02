import { useState } from "preact/hooks";
import type { HomeworkView, HubView } from "../../messages";
import { Button } from "../../parts/Button";
import { Choose, Confirm } from "../controls";
import { useTeacher } from "../view";

const ROUNDS = [1, 2, 3, 4, 5, 10];

/** What the pupils have between lessons, and who has done it. */
export function Homework({ hub: { homework } }: { hub: HubView }) {
  const { pupil, send, say } = useTeacher();
  return (
    <section class="ew-card" aria-label={say("homework")}>
      <h3>{say("homework")}</h3>
      {!homework && <NewHomework />}
      {homework && (
        <>
          <div class="ew-row ew-toolbar">
            <p>
              {say("homework_is", {
                what: homework.name || say("rounds", { count: homework.rounds }),
                day: homework.due,
              })}
            </p>
            <Due {...homework} />
            <Confirm
              label={say("end_homework")}
              question={say("end_homework_question")}
              yes={say("end_yes")}
              onYes={() => send({ do: "homework", task: "", rounds: 0, due: "" })}
            />
          </div>
          <ul class="ew-tiles">
            {homework.done.map(([id, part]) => (
              <li key={id} class={part < homework.rounds ? "ew-tile" : "ew-tile ew-is-rising"}>
                <bdi class="ew-who">{pupil(id).name}</bdi>{" "}
                {part === homework.rounds
                  ? `✓ ${say("homework_done")}`
                  : part
                    ? say("part_of", { part, whole: homework.rounds })
                    : say("not_done")}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function NewHomework() {
  const { state, say } = useTeacher();
  const [what, setWhat] = useState<string | number>(2);
  const [task, rounds] = typeof what === "string" ? [what, 1] : ["", what];
  const practice = ROUNDS.map((count) => [count, say("rounds", { count })] as const);
  return (
    <div class="ew-row">
      <Choose<string | number>
        name={say("homework_what")}
        value={what}
        options={[...practice, ...(state.tasks?.all ?? [])]}
        onChoose={setWhat}
      />
      <Due task={task} rounds={rounds} due="" />
    </div>
  );
}

/** Another day for the same homework keeps what is done. */
function Due({ task, rounds, due: before }: Pick<HomeworkView, "task" | "rounds" | "due">) {
  const { send, say } = useTeacher();
  const [due, setDue] = useState(before);
  return (
    <>
      <label class="ew-check">
        {say("due")}
        <input
          type="date"
          value={due}
          onInput={({ currentTarget }) => setDue(currentTarget.value)}
        />
      </label>
      {(!before || due !== before) && (
        <Button onClick={() => send({ do: "homework", task, rounds, due })}>
          {say("set_homework")}
        </Button>
      )}
    </>
  );
}

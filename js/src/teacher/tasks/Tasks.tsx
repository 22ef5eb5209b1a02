import { useState } from "preact/hooks";
import type { TasksView, TaskView } from "../../messages";
import { Button } from "../../parts/Button";
import { Choose, Confirm, TextField } from "../controls";
import { useTeacher } from "../view";
import { Editor } from "./Editor";
import { Grid } from "./Grid";

/** Her own tasks: one at a time, with who got what. */
export function Tasks({ tasks: { all, seen, given } }: { tasks: TasksView }) {
  const { state, send, say } = useTeacher();
  const [panel, setPanel] = useState<"new" | "edit" | "link" | null>(null);
  if (panel === "new" || panel === "edit") {
    return <Editor task={panel === "edit" ? seen : null} onDone={() => setPanel(null)} />;
  }
  return (
    <section class="ew-card" aria-label={say("tasks")}>
      {!seen && <p>{say("tasks_about")}</p>}
      <div class="ew-row">
        {seen && (
          <>
            <Choose
              name={say("tasks")}
              value={seen.id}
              options={all}
              onChoose={(task) => send({ do: "see_task", task })}
            />
            {state.lesson && (
              <Button
                class="ew-primary"
                off={seen.is_given}
                onClick={() => send({ do: "give_task", task: seen.id })}
              >
                {say(seen.is_given ? "task_given" : "give_task")}
              </Button>
            )}
            <Button onClick={() => setPanel("edit")}>{say("edit_task")}</Button>
            <Button
              aria-expanded={panel === "link"}
              onClick={() => setPanel(panel ? null : "link")}
            >
              {say("task_link")}
            </Button>
          </>
        )}
        <Button onClick={() => setPanel("new")}>{say("new_task")}</Button>
        {seen && !seen.is_given && (
          <Confirm
            label={say("remove_task")}
            question={say("remove_task_question", { name: seen.name })}
            yes={say("remove_task_yes")}
            onYes={() => send({ do: "remove_task", task: seen.id })}
          />
        )}
      </div>
      {given && given !== seen?.id && (
        <p class="ew-row">
          {say("other_given")}
          <Button onClick={() => send({ do: "see_task", task: given })}>
            {new Map(all).get(given)}
          </Button>
        </p>
      )}
      {seen && panel === "link" && <Link task={seen} />}
      {seen && <Grid task={seen} />}
    </section>
  );
}

function Link({ task: { link } }: { task: TaskView }) {
  const { send, say } = useTeacher();
  const [address, setAddress] = useState("");
  const make = () => send({ do: "link_task", address });
  return (
    <>
      <div class="ew-row ew-fields">
        <TextField
          label={say("link_address")}
          value={address}
          onInput={setAddress}
          onEnter={make}
        />
        <Button onClick={make}>{say("make_link")}</Button>
      </div>
      {link && (
        <>
          <textarea
            readOnly
            aria-label={say("task_link")}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="ew-aside">{say("link_about")}</p>
        </>
      )}
    </>
  );
}

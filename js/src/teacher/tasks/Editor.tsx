import { useState } from "preact/hooks";
import type { TaskView } from "../../messages";
import { Button } from "../../parts/Button";
import { Check, TextField } from "../controls";
import { useTeacher } from "../view";

const EXAMPLE = "8 + 5\n8 + ? = 15\n[8 5 9] 9 13";

export function Editor({ task, onDone }: { task: TaskView | null; onDone: () => void }) {
  const { send, say } = useTeacher();
  const [replaces] = useState(task?.id ?? "");
  const [name, setName] = useState(task?.name ?? "");
  const [items, setItems] = useState(task?.items.join("\n") ?? "");
  const [check, setCheck] = useState(task?.check ?? false);
  const keep = async () =>
    (await send({ do: "keep_task", replaces, name, items, check })) && onDone();
  return (
    <section class="ew-card ew-start" aria-label={say(task ? "edit_task" : "new_task")}>
      <TextField data-home label={say("task_name")} value={name} onInput={setName} />
      <label class="ew-stack ew-labelled">
        {say("task_items")}
        <textarea
          rows={7}
          placeholder={EXAMPLE}
          spellcheck={false}
          value={items}
          onInput={({ currentTarget }) => setItems(currentTarget.value)}
        />
      </label>
      <p class="ew-aside">{say("task_how")}</p>
      <Check checked={check} onChange={setCheck}>
        {say("task_check")}
      </Check>
      <div class="ew-row">
        <Button class="ew-primary" onClick={keep}>
          {say("keep_task")}
        </Button>
        <Button onClick={onDone}>{say("cancel")}</Button>
      </div>
    </section>
  );
}

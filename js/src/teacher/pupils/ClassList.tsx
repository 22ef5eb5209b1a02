import { useState } from "preact/hooks";
import type { ListView } from "../../messages";
import { Button } from "../../parts/Button";
import { Icon } from "../../parts/Icon";
import { FilesButton } from "../controls";
import { upload } from "../upload";
import { useTeacher } from "../view";

/** From a pasted or uploaded list to pupils, by way of a look at the names. */
export function ClassList({ list, onDone }: { list: ListView | null; onDone: () => void }) {
  const { send, say } = useTeacher();
  const drop = () => send({ do: "drop_list" });
  return (
    <section class="ew-card">
      {!list && <Source />}
      {list && list.columns.length > 0 && (
        <>
          <h3>{say("which_column")}</h3>
          <div class="ew-row">
            {list.columns.map(([column, heading]) => (
              <Button key={column} onClick={() => send({ do: "column", column })}>
                {heading ? `${column}: ${heading}` : column}
              </Button>
            ))}
            <Button class="ew-quiet" onClick={drop}>
              {say("cancel")}
            </Button>
          </div>
        </>
      )}
      {list && !list.columns.length && (
        <Check key={list.number} list={list} onDone={() => drop().then(onDone)} />
      )}
    </section>
  );
}

function Source() {
  const view = useTeacher();
  const { say } = view;
  const [text, setText] = useState("");
  const read = (file?: File) => file && upload(view, "list", file);
  return (
    <>
      <h3>{say("class_list")}</h3>
      <p>{say("class_list_about")}</p>
      <textarea
        aria-label={say("paste")}
        placeholder={say("paste")}
        rows={6}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="ew-row">
        <Button class="ew-primary" onClick={() => read(new File([text], "list"))}>
          {say("read_list")}
        </Button>
        <FilesButton onFiles={([file]) => read(file)}>{say("upload_list")}</FilesButton>
      </div>
    </>
  );
}

function Check({ list, onDone }: { list: ListView; onDone: () => void }) {
  const { language, send, say } = useTeacher();
  const [rows, setRows] = useState(list.names.map((name, number) => ({ name, number })));
  const names = rows.map(({ name }) => name).filter((name) => name.trim());
  const change = (number: number, name: string) =>
    setRows(rows.map((row) => (row.number === number ? { name, number } : row)));
  const add = async () => (await send({ do: "add", names })) && onDone();
  return (
    <>
      <h3>{say("check_names")}</h3>
      <p>{say("check_names_about")}</p>
      {list.is_guessed && <p>{say("letters_guessed")}</p>}
      <div class="ew-name-list">
        {rows.map(({ name, number }) => (
          <div key={number}>
            <input
              type="text"
              aria-label={say("name_number", { number: number + 1 })}
              value={name}
              onInput={({ currentTarget }) => change(number, currentTarget.value)}
            />
            <Button
              class="ew-quiet"
              aria-label={say("leave_out", { name })}
              title={say("leave_out", { name })}
              onClick={() => setRows(rows.filter((row) => row.number !== number))}
            >
              <Icon name="remove" />
            </Button>
          </div>
        ))}
      </div>
      {list.known.length > 0 && (
        <p class="ew-aside">{say("known", { names: language.list(list.known) })}</p>
      )}
      {list.left_out > 0 && (
        <p class="ew-aside">{say("rows_left_out", { count: list.left_out })}</p>
      )}
      <div class="ew-row">
        <Button class="ew-primary" data-home off={!names.length} onClick={add}>
          {say("add_count", { count: names.length })}
        </Button>
        <Button onClick={onDone}>{say("cancel")}</Button>
      </div>
    </>
  );
}

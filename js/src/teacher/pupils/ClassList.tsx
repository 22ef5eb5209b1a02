import { useState } from "preact/hooks";
import type { ListRow, ListView } from "../../messages";
import { Button } from "../../parts/Button";
import { Check, Choose, FilesButton } from "../controls";
import { upload } from "../upload";
import { useTeacher } from "../view";

/** From a pasted or uploaded list to pupils, by way of a look at the names. */
export function ClassList({ list, onDone }: { list: ListView | null; onDone: () => void }) {
  const { send, say } = useTeacher();
  if (!list) {
    return (
      <section class="ew-card">
        <Source />
      </section>
    );
  }
  const drop = () => send({ do: "drop_list" });
  return (
    <section class="ew-card">
      <h3>{say(list.column ? "check_names" : "which_column")}</h3>
      {list.column > 0 && <p>{say("check_names_about")}</p>}
      <Choices list={list} />
      {list.is_guessed && <p>{say("letters_guessed")}</p>}
      {list.column ? (
        <Rows
          key={`${list.number} ${list.column}`}
          list={list}
          onDone={() => drop().then(onDone)}
        />
      ) : (
        <div class="ew-row">
          {list.columns.map(([column, heading]) => (
            <Button key={column} onClick={() => send({ do: "column", column })}>
              {columnName(column, heading)}
            </Button>
          ))}
          <Button class="ew-quiet" onClick={drop}>
            {say("cancel")}
          </Button>
        </div>
      )}
    </section>
  );
}

const columnName = (column: number, heading: string) =>
  heading ? `${column}: ${heading}` : `${column}`;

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

function Choices({ list }: { list: ListView }) {
  const { send, say } = useTeacher();
  return (
    <div class="ew-row ew-list-choices">
      {list.column > 0 && list.columns.length > 1 && (
        <div class="ew-stack ew-labelled">
          <span aria-hidden="true">{say("names_column")}</span>
          <Choose
            name={say("names_column")}
            value={list.column}
            options={list.columns.map(([column, heading]) => [column, columnName(column, heading)])}
            onChoose={(column) => send({ do: "column", column })}
          />
        </div>
      )}
      {list.encodings.length > 0 && (
        <div class="ew-stack ew-labelled">
          <span aria-hidden="true">{say("encoding")}</span>
          <Choose
            name={say("encoding")}
            value={list.encoding}
            options={list.encodings.map(([name, letters]) => [name, `${say(letters)} (${name})`])}
            onChoose={(encoding) => send({ do: "encoding", encoding })}
          />
        </div>
      )}
    </div>
  );
}

function Rows({ list, onDone }: { list: ListView; onDone: () => void }) {
  const { send, say } = useTeacher();
  // Only her own changes are kept here, so that they outlast a change of encoding.
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [typed, setTyped] = useState<Record<number, string>>({});
  const nameOf = (row: ListRow) => typed[row.id] ?? row.name;
  const isTicked = (row: ListRow) => ticks[row.id] ?? list.names.includes(row);
  const tick = (rows: ListRow[], on: boolean) =>
    setTicks({ ...ticks, ...Object.fromEntries(rows.map(({ id }) => [id, on])) });
  const names = [...list.names, ...list.left_out.flatMap(([, rows]) => rows)]
    .filter(isTicked)
    .map(nameOf)
    .filter((name) => name.trim());
  const add = async () => (await send({ do: "add", names })) && onDone();
  const draw = (row: ListRow, label: string, aside: string | null) => (
    <div key={row.id}>
      <label class="ew-check">
        <input
          type="checkbox"
          aria-label={say("tick_name", { name: nameOf(row) || label })}
          checked={isTicked(row)}
          onChange={() => tick([row], !isTicked(row))}
        />
      </label>
      <input
        type="text"
        dir="auto"
        aria-label={label}
        value={nameOf(row)}
        onInput={({ currentTarget }) => setTyped({ ...typed, [row.id]: currentTarget.value })}
      />
      {aside && <small class="ew-aside">{aside}</small>}
    </div>
  );
  return (
    <>
      <div class="ew-name-list">
        {list.names.map((row, index) =>
          draw(row, say("name_number", { number: index + 1 }), row.note && say(row.note)),
        )}
      </div>
      {list.left_out.length > 0 && <h3>{say("rows_left_out")}</h3>}
      <div class="ew-left-out">
        {list.left_out.map(([reason, rows]) => (
          <fieldset key={reason}>
            <legend>{say(reason)}</legend>
            {rows.length > 1 && (
              <Check checked={rows.every(isTicked)} onChange={(on) => tick(rows, on)}>
                {say("tick_all")}
              </Check>
            )}
            <div class="ew-name-list">
              {rows.map((row) => {
                const label = say("row_number", { number: row.line });
                return draw(row, label, label);
              })}
            </div>
          </fieldset>
        ))}
      </div>
      <div class="ew-row">
        <Button class="ew-primary" data-home off={!names.length} onClick={add}>
          {say("add_count", { count: names.length })}
        </Button>
        <Button onClick={onDone}>{say("cancel")}</Button>
      </div>
    </>
  );
}

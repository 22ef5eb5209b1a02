import { useRef, useState } from "preact/hooks";
import { forget, KEPT_SETTINGS, shelved } from "../link/shelf";
import { useView } from "../link/view";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import type { Key } from "../words";

const MOST_SENT = 2 ** 20; // Python refuses less than this, and says why.
const MOST_OFFERED = 6;
const WHEN = { weekday: "short", hour: "numeric", minute: "numeric" } as const;

export function Download() {
  const { model, send, say } = useView();
  const download = async () => {
    const reply = await send({ do: "download" });
    const copy = model.get("_copy");
    if (reply?.outcome !== "done" || !copy) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([copy.text], { type: "application/json" }));
    link.download = copy.file_name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  return <Button onClick={download}>{say("download")}</Button>;
}

function useOpen(onOpened: () => void) {
  const { send } = useView();
  return async (name: string, file: Blob) => {
    const reply = await send({ do: "open", name }, [await file.slice(0, MOST_SENT).arrayBuffer()]);
    if (reply?.outcome === "done") onOpened();
  };
}

export function OpenFile({ onOpened }: { onOpened: () => void }) {
  const { say } = useView();
  const input = useRef<HTMLInputElement>(null);
  const open = useOpen(onOpened);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) open(file.name, file);
    currentTarget.value = ""; // Or the same file could not be chosen again.
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{say("open")}</Button>
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={onChange} />
    </>
  );
}

/** Offers what this browser last played of these games and didn't finish. */
export function Shelf({ games, onOpened }: { games: string[]; onOpened: () => void }) {
  const { model, set, say, list } = useView();
  const open = useOpen(onOpened);
  const [copies, setCopies] = useState(shelved);
  const shown = model.get("_copy");
  const offered = copies.filter(
    (copy) => games.includes(copy.game) && copy.id !== shown?.id && copy.text !== shown?.text,
  );
  if (!offered.length) return null;
  return (
    <fieldset class="ew-shelf">
      <legend>{say("go_on")}</legend>
      {offered.slice(0, MOST_OFFERED).map(({ id, game, players, text, time, settings }) => {
        const title = say("shelved", { game: say(game as Key), names: list(players) });
        const goOn = () => {
          for (const name of model.get("locked") ? [] : KEPT_SETTINGS) {
            if (settings?.[name] !== undefined) set(name, settings[name]);
          }
          open(title, new Blob([text]));
        };
        const remove = () => {
          forget(id);
          setCopies(shelved());
        };
        return (
          <span key={id}>
            <Button onClick={goOn}>{title}</Button>
            <small>{new Date(time).toLocaleString(model.get("language"), WHEN)}</small>
            <Button class="ew-quiet" aria-label={say("forget", { title })} onClick={remove}>
              <Icon name="remove" />
            </Button>
          </span>
        );
      })}
    </fieldset>
  );
}

// Offers of the games and practices that this browser has stored.
import { useMemo, useState } from "preact/hooks";
import { useLiveCopy, useView } from "../connection/view";
import type { BoardKey, CopyUpdate } from "../messages";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { KEPT_SETTINGS } from "../storage/live-copy";
import { bringBack, forget, isOf, type StoredCopy, storedCopies } from "../storage/stored-copies";
import { download, useOpen } from "./FileButtons";

export type CopyFilter = (copy: StoredCopy) => boolean;

const MOST_OFFERED = 6;
const WHEN = { weekday: "short", hour: "numeric", minute: "numeric" } as const;

/** The stored copies, except the one that is shown now. */
function useCopies(isWanted: CopyFilter) {
  const { state } = useView();
  const live = useLiveCopy();
  const copies = useMemo(storedCopies, []);
  const shown = useMemo(() => live.text, [live.update]);
  const isOther = (copy: StoredCopy) => copy.id !== state.record && copy.text !== shown;
  const settings = "settings" in state.screen ? state.screen.settings : [];
  const isAllowed = ({ setting }: StoredCopy) =>
    !setting || !settings.length || settings.includes(setting);
  return copies.filter((copy) => isWanted(copy) && isOther(copy) && isAllowed(copy));
}

function useTitle() {
  const { say, list } = useView();
  return ({ game, players }: StoredCopy) =>
    say("copy_title", { game: say(game as BoardKey), names: list(players) });
}

function OpenCopy({ copy, onOpened }: { copy: StoredCopy; onOpened?: () => void }) {
  const { model, set, language, word } = useView();
  const live = useLiveCopy();
  const title = useTitle()(copy);
  const open = useOpen(() => {
    live.replaces(copy.text);
    const hasOwnHints = model.get("_has_linked_hints") || model.get("hints") !== "all";
    for (const name of model.get("locked") ? [] : KEPT_SETTINGS) {
      const value = name === "hints" && hasOwnHints ? undefined : copy.settings?.[name];
      if (value !== undefined && value !== model.get(name)) set(name, value);
    }
    onOpened?.();
  });
  return (
    <>
      {copy.download_only ? (
        <b>{title}</b>
      ) : (
        <Button onClick={() => open(title, new Blob([copy.text]))}>{title}</Button>
      )}
      <small>
        {copy.progress && `${word(copy.progress)}, `}
        {new Date(copy.time).toLocaleString(language.code, WHEN)}
      </small>
    </>
  );
}

interface Props {
  /** Which of them. The set-up screen has the newest above Start, and the earlier ones below. */
  which?: "go_on" | "newest" | "earlier" | "finished";
  filter: CopyFilter;
  onOpened: () => void;
}

export function Copies({ which = "go_on", filter, onOpened }: Props) {
  const finished = which === "finished";
  const { say } = useView();
  const all = useCopies((copy) => copy.finished === finished && filter(copy));
  const copies = all.slice(which === "earlier" ? 1 : 0, which === "newest" ? 1 : MOST_OFFERED);
  if (!copies.length) return null;
  return (
    <fieldset class={finished ? "ew-copies" : "ew-copies ew-unfinished"}>
      <legend>{say(which === "newest" ? "go_on" : which)}</legend>
      {copies.map((copy) => (
        <Copy key={copy.id} copy={copy} onOpened={onOpened} />
      ))}
    </fieldset>
  );
}

function Copy({ copy, onOpened }: { copy: StoredCopy; onOpened: () => void }) {
  const { say } = useView();
  const title = useTitle()(copy);
  const [isForgotten, setForgotten] = useState(false);
  const toggle = () => {
    if (isForgotten) bringBack(copy);
    else forget(copy.id);
    setForgotten(!isForgotten);
  };
  const [save, drop] = [
    say("download_copy", { title }),
    say(isForgotten ? "unforget" : "forget", { title }),
  ];
  return (
    <span>
      {isForgotten ? <s>{title}</s> : <OpenCopy copy={copy} onOpened={onOpened} />}
      {!isForgotten && (
        <Button class="ew-quiet" aria-label={save} title={save} onClick={() => download(copy)}>
          <Icon name="download" />
        </Button>
      )}
      <Button class="ew-quiet" aria-label={drop} title={drop} onClick={toggle}>
        <Icon name={isForgotten ? "undo" : "remove"} />
      </Button>
    </span>
  );
}

/** Over a board that a cell has just laid out: the last game that the same players left. */
export function GoOnOffer() {
  const shown = useLiveCopy().update;
  return shown?.untouched ? <Offer shown={shown} /> : null;
}

function Offer({ shown: { game, players, title } }: { shown: CopyUpdate }) {
  const { say } = useView();
  const isSame = (copy: StoredCopy) => isOf(copy, game, players) && (copy.title ?? title) === title;
  const copies = useCopies((copy) => copy.played && !copy.finished && isSame(copy));
  // A stray tap on the new board must not hide the real game.
  const copy = copies.find(({ progress }) => progress?.values.number !== 1) ?? copies[0];
  if (!copy) return null;
  return (
    <fieldset class="ew-copies ew-unfinished ew-offer" aria-label={say("go_on")}>
      <b>{say("go_on")}</b>
      <span>
        <OpenCopy copy={copy} />
      </span>
    </fieldset>
  );
}

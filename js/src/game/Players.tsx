import { useView } from "../connection/view";
import type { Level, RouteChoice, Seat } from "../messages";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { Select } from "../parts/Select";

export type Row = Seat & { id: number; isNew?: boolean; route?: string };

let lastId = 0;
export const personOf = (): Row => ({ id: ++lastId, name: "", computer: null });

interface Props {
  rows: Row[];
  setRows: (change: (rows: Row[]) => Row[]) => void;
  youngest: number | undefined;
  setYoungest: (id: number) => void;
  levels: Level[];
  /** Empty when there is no choice. */
  routes: RouteChoice[];
  routeOf: (row: Row) => string;
  most: number;
}

/** The names in seating order, and who starts. */
export function Players({
  rows,
  setRows,
  youngest,
  setYoungest,
  levels,
  routes,
  routeOf,
  most,
}: Props) {
  const { say, word } = useView();
  const first = rows.find((row) => row.id === youngest) ?? rows[0];
  const change = (id: number, to: Partial<Row>) =>
    setRows((rows) => rows.map((row) => (row.id === id ? { ...row, ...to } : row)));

  // A computer takes a seat that was left empty, but never the first.
  const spare = rows.slice(1).find((row) => !row.name && !row.computer);
  const addComputer = () => {
    const names = [...rows, 0].map((_, n) => `${say("computer_name")} ${n ? n + 1 : ""}`.trim());
    const name = names.find((name) => rows.every((row) => row.name !== name)) ?? "";
    if (spare) change(spare.id, { name, computer: "easy" });
    else setRows((rows) => [...rows, { ...personOf(), name, computer: "easy" }]);
  };
  const focusIfNew = (row: Row) => (input: HTMLInputElement | null) => {
    if (input && row.isNew) input.focus();
    row.isNew = false;
  };

  return (
    <fieldset>
      <legend>{say("who_plays")}</legend>
      <p class="ew-aside">{say("seating")}</p>
      <div class="ew-players">
        {rows.map((row, seat) => {
          const number = seat + 1;
          return (
            <div key={row.id} class="ew-player">
              <input
                type="text"
                ref={focusIfNew(row)}
                aria-label={say("player", { number })}
                placeholder={say("player", { number })}
                autocomplete="off"
                value={row.name}
                onInput={(event) => change(row.id, { name: event.currentTarget.value })}
              />
              {routes.length > 0 && (
                <Select
                  label={say("route_of", { number })}
                  hideLabel
                  value={routeOf(row)}
                  options={routes.map(({ id, title }) => [id, word(title)])}
                  onChoose={(route) => change(row.id, { route })}
                />
              )}
              {row.computer && levels.length > 1 && (
                <Select
                  label={say("level", { number })}
                  hideLabel
                  value={row.computer}
                  options={levels.map((level) => [level, say(`level_${level}`)])}
                  onChoose={(computer) => change(row.id, { computer })}
                />
              )}
              {!row.computer && (
                <label class="ew-option">
                  <input
                    type="radio"
                    name="youngest"
                    aria-label={say("youngest_is", { number })}
                    checked={row === first}
                    onChange={() => setYoungest(row.id)}
                  />
                  {say("youngest")}
                </label>
              )}
              <Button
                class="ew-quiet"
                aria-label={say("remove", { number })}
                off={rows.length === 1}
                onClick={() => setRows((rows) => rows.filter((other) => other.id !== row.id))}
              >
                <Icon name="remove" />
              </Button>
            </div>
          );
        })}
      </div>
      <div class="ew-row">
        <Button
          off={rows.length >= most}
          onClick={() => setRows((rows) => [...rows, { ...personOf(), isNew: true }])}
        >
          {say("add_player")}
        </Button>
        <Button off={rows.length >= most && !spare} onClick={addComputer}>
          {say("add_computer")}
        </Button>
      </div>
    </fieldset>
  );
}

import { useMemo } from "preact/hooks";
import { useView } from "../link/view";
import type { Rows } from "../messages";

const UP = Array.from({ length: 12 }, (_, index) => index + 1);
const ORDERS = [UP, [...UP].reverse()];

export const boxesOf = (rows: Rows) => rows.length * UP.length;

interface Props {
  name: string;
  rows: Rows;
  turn: number;
  onTap: (number: number, row: 0 | 1) => void;
}

/** The sheet to play on. */
export function Sheet({ name, rows, turn, onTap }: Props) {
  const { model, say } = useView();
  const names = useMemo(
    () =>
      ORDERS.map((order, row) =>
        order.map((number) => say(row ? "box_bottom" : "box_top", { number })),
      ),
    [model.get("language")],
  );
  // The sheet as it was when the turn began.
  const before = useMemo(() => rows, [turn]);
  return (
    <fieldset class="ew-sheet" aria-label={say("sheet", { name })}>
      {rows.map((open, row) => (
        <div key={row} class="ew-boxes">
          {ORDERS[row]?.map((number, place) => {
            const box = names[row]?.[place] ?? "";
            const isOpen = open.includes(number);
            const look = isOpen ? "" : before[row]?.includes(number) ? "ew-x ew-fresh" : "ew-x";
            return (
              <button
                key={number}
                type="button"
                class={`ew-box ${look}`}
                aria-label={isOpen ? box : say("box_crossed", { box })}
                onClick={() => onTap(number, row ? 1 : 0)}
              >
                {number}
              </button>
            );
          })}
        </div>
      ))}
    </fieldset>
  );
}

/** A sheet to look at. A screen reader hears the open numbers. */
export function SheetPicture({ rows, small }: { rows: Rows; small?: boolean }) {
  const { say } = useView();
  const open = rows.flat().sort((a, b) => a - b);
  const label = say("open_numbers", { numbers: open.join(", ") || "–" });
  return (
    <div class={small ? "ew-small-sheet" : "ew-sheet"} role="img" aria-label={label}>
      {rows.map((open, row) => (
        <div key={row} class="ew-boxes">
          {ORDERS[row]?.map((number) => (
            <span key={number} class={open.includes(number) ? "ew-box" : "ew-box ew-x"}>
              {(!small || open.includes(number)) && number}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

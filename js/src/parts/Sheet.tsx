import { useMemo } from "preact/hooks";
import { useView } from "../connection/view";
import type { SheetView } from "../messages";

/** The top row rises, and the bottom row falls. */
const ordersOf = ({ numbers }: SheetView) => [numbers, [...numbers].reverse()];

const columnsOf = ({ numbers }: SheetView) => ({
  "--ew-columns": numbers.length,
  "--ew-folded": Math.ceil(numbers.length / 2),
});

interface Props {
  name: string;
  sheet: SheetView;
  turn: number;
  onTap: (number: number, row: 0 | 1) => void;
}

/** The sheet to play on. */
export function Sheet({ name, sheet, turn, onTap }: Props) {
  const { language, say } = useView();
  const [rows, orders] = [sheet.open, ordersOf(sheet)];
  const names = useMemo(
    () =>
      orders.map((order, row) =>
        order.map((number) => say(row ? "box_bottom" : "box_top", { number })),
      ),
    [language, String(sheet.numbers)],
  );
  // The sheet as it was when the turn began.
  const before = useMemo(() => rows, [turn]);
  return (
    <fieldset class="ew-sheet" style={columnsOf(sheet)} aria-label={say("sheet", { name })}>
      {rows.map((open, row) => (
        <div key={row} class="ew-boxes">
          {orders[row]?.map((number, place) => {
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
export function SheetPicture({ sheet, small }: { sheet: SheetView; small?: boolean }) {
  const { say } = useView();
  const [rows, orders] = [sheet.open, ordersOf(sheet)];
  const open = rows.flat().sort((a, b) => a - b);
  const label = say("open_numbers", { numbers: open.join(", ") || "–" });
  return (
    <div
      class={small ? "ew-small-sheet" : "ew-sheet"}
      style={columnsOf(sheet)}
      role="img"
      aria-label={label}
    >
      {rows.map((open, row) => (
        <div key={row} class="ew-boxes">
          {orders[row]?.map((number) => (
            <span key={number} class={open.includes(number) ? "ew-box" : "ew-box ew-x"}>
              {(!small || open.includes(number)) && number}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

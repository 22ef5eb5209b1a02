import { useMemo, useRef } from "preact/hooks";
import { useWording } from "../connection/wording";
import type { SheetView } from "../messages";

/** The top row rises, and the bottom row falls. */
const ordersOf = ({ numbers }: SheetView) => [numbers, [...numbers].reverse()];

const FEWEST_COLUMNS = 6; // With fewer, a short route's boxes would be very wide.

const columnsOf = ({ numbers: { length } }: SheetView) =>
  `--ew-columns:${Math.max(length, FEWEST_COLUMNS)};--ew-folded:${Math.max(Math.ceil(length / 2), FEWEST_COLUMNS - 1)}`;

const openNumbers = ({ open }: SheetView) => ({
  numbers:
    open
      .flat()
      .sort((a, b) => a - b)
      .join(", ") || "–",
});

interface Props {
  /** For a screen reader. Without it, the open numbers are read. */
  label?: string;
  sheet: SheetView;
  /** Crosses that this earlier sheet lacks are drawn as new. */
  before: SheetView;
  onTap: (number: number, row: 0 | 1) => void;
}

/** The sheet to play on. */
export function Sheet({ label, sheet, before, onTap }: Props) {
  const { say } = useWording();
  const tap = useRef(onTap);
  tap.current = onTap;
  // Each box is made once in each of its three looks, since Preact skips an identical node.
  const boxes = useMemo(
    () =>
      ordersOf(sheet).map((order, row) =>
        order.map((number) => {
          const box = say(row ? "box_bottom" : "box_top", { number });
          const onClick = () => tap.current(number, row ? 1 : 0);
          const looking = (look: string) => (
            <button
              key={number}
              type="button"
              class={`ew-box ${look}`}
              aria-label={look ? say("box_crossed", { box }) : box}
              onClick={onClick}
            >
              {number}
            </button>
          );
          return {
            number,
            open: looking(""),
            fresh: looking("ew-x ew-fresh"),
            old: looking("ew-x"),
          };
        }),
      ),
    [say("box_top"), String(sheet.numbers)],
  );
  return (
    <fieldset
      class="ew-sheet"
      style={columnsOf(sheet)}
      aria-label={label ?? say("open_numbers", openNumbers(sheet))}
    >
      {sheet.open.map((open, row) => (
        <div key={row} class="ew-boxes">
          {boxes[row]?.map((box) => {
            if (open.includes(box.number)) return box.open;
            return before.open[row]?.includes(box.number) ? box.fresh : box.old;
          })}
        </div>
      ))}
    </fieldset>
  );
}

/** A sheet to look at. A screen reader hears the open numbers. */
export function SheetPicture({ sheet, small }: { sheet: SheetView; small?: boolean }) {
  const { say } = useWording();
  const [rows, orders] = [sheet.open, ordersOf(sheet)];
  const label = say("open_numbers", openNumbers(sheet));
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

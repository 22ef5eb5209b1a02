// The seats on the set-up screen.
import type { Climber, Level, Seat } from "../messages";

export interface Row extends Seat {
  id: number;
  name: string;
  isNew?: boolean;
  isChosen?: boolean;
  /** The route that was chosen here, and the one that this seat had in the last game. */
  route?: string;
  lastRoute?: string;
}

let lastId = 0;

export const rowOf = (seat: Omit<Row, "id">): Row => ({ ...seat, id: ++lastId });

/** The first climber after `after` that nobody has. */
function freeClimber(rows: Row[], all: Climber[], after?: Climber): Climber | undefined {
  const from = after ? all.indexOf(after) : 0;
  const inTurn = [...all.slice(from), ...all.slice(0, from)];
  return inTurn.find((climber) => rows.every((row) => row.climber !== climber));
}

export function withRow(rows: Row[], all: Climber[], more: Partial<Row> = {}): Row[] {
  const climber = freeClimber(rows, all);
  return climber ? [...rows, { ...rowOf({ name: "", computer: null, climber }), ...more }] : rows;
}

export const withAtLeast = (count: number, rows: Row[], all: Climber[]): Row[] =>
  rows.length < count ? withAtLeast(count, withRow(rows, all), all) : rows;

export const changed = (rows: Row[], id: number, to: Partial<Row>): Row[] =>
  rows.map((row) => (row.id === id ? { ...row, ...to } : row));

/** With no climber free, it swaps with the next seat. */
export function withNextClimber(rows: Row[], id: number, all: Climber[]): Row[] {
  const own = rows.find((row) => row.id === id)?.climber as Climber;
  const climber = freeClimber(rows, all, own) ?? all[(all.indexOf(own) + 1) % all.length] ?? own;
  const swapped = rows.map((row) => (row.climber === climber ? { ...row, climber: own } : row));
  return changed(swapped, id, { climber, isChosen: true });
}

/** A computer takes a seat that nobody has named or chosen a climber for, but never the first. */
export const spareRow = (rows: Row[]) =>
  rows.slice(1).find((row) => !(row.name || row.computer || row.isChosen));

export function withComputer(rows: Row[], all: Climber[], called: string): Row[] {
  const names = [...rows, 0].map((_, n) => (n ? `${called} ${n + 1}` : called));
  const name = names.find((each) => rows.every((row) => row.name !== each)) ?? "";
  const [spare, computer] = [spareRow(rows), { name, computer: "easy" as Level }];
  return spare ? changed(rows, spare.id, computer) : withRow(rows, all, computer);
}

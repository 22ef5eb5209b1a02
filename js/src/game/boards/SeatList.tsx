import type { ComponentChildren } from "preact";
import type { Table } from "../../messages";
import { Memo } from "../../parts/Memo";
import { Token } from "../../parts/Token";

export type OnTap = (target: number, row?: 0 | 1) => void;
export type BoardProps<Board> = { table: Table; board: Board };
export type FieldProps<Board> = BoardProps<Board> & { onTap: OnTap };

interface Props {
  table: Table;
  /** What each seat has. A tap changes one at most, and the rest need no drawing. */
  pieces: unknown[];
  note: (seat: number) => string;
  picture?: (seat: number) => ComponentChildren;
}

/** Every player, in a place that stays the same from turn to turn. */
export function SeatList({ table, pieces, note, picture }: Props) {
  return (
    <div class={`ew-seats ew-for-${table.players.length}`}>
      {table.players.map(({ name }, seat) => (
        <div key={seat} class={`ew-seat ew-seat-${seat}`} aria-current={isUp(table, seat)}>
          <Memo of={[name, note(seat), pieces[seat], pieces.length]}>
            <p>
              <Token seat={seat} name={name} />
              <b class="ew-name">{name}</b> <span>{note(seat)}</span>
            </p>
            {picture?.(seat)}
          </Memo>
        </div>
      ))}
    </div>
  );
}

/** Whether it is this seat's turn, or this seat has won. */
export function isUp(table: Table, seat: number): true | undefined {
  return seat === table.seat || table.winners.includes(seat) || undefined;
}

export function Counters({ count }: { count: number }) {
  return (
    <span class="ew-counters" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} />
      ))}
    </span>
  );
}

import { useView } from "../../link/view";
import type { NeighboursView } from "../../messages";
import { Faces } from "../../parts/Dice";
import { Token } from "../../parts/Token";
import { Counters, type FieldProps, isUp } from "./SeatList";

export function NeighboursField({ table, board, onTap }: FieldProps<NeighboursView>) {
  const { say, list } = useView();
  return (
    <div class={`ew-seats ew-neighbours ew-for-${table.players.length}`}>
      {board.neighbours.map(({ faces, counters, subtraction }, seat) => {
        const name = table.players[seat]?.name ?? "";
        return (
          <button
            key={seat}
            type="button"
            class={`ew-box ew-seat-${seat}`}
            aria-label={say("neighbour", { name, faces: list(faces), count: counters })}
            aria-current={isUp(table, seat)}
            onClick={() => onTap(seat)}
          >
            <span class="ew-owner">
              <Token seat={seat} name={name} />
              <span class="ew-name">{name}</span>
            </span>
            <Faces dice={faces} />
            <Counters count={counters} />
            {subtraction || counters}
          </button>
        );
      })}
    </div>
  );
}

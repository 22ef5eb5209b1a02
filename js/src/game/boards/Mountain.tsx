import type { EverestView } from "../../messages";
import { boxesOf } from "../../parts/Sheet";
import { Token } from "../../parts/Token";
import type { BoardProps } from "./SeatList";

// The path up the slope, in per cent of the scene from its bottom left corner.
const CAMP = { x: 16, y: 6 };
const SUMMIT = { x: 80, y: 58 };

/** One step for each cross. It shows nothing that the sheets don't say. */
export function Mountain({ table, board }: BoardProps<EverestView>) {
  const climbed = board.sheets.map((rows) => 1 - rows.flat().length / boxesOf(rows));
  const [winner] = table.winners;
  return (
    <>
      <svg class="ew-land" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="ew-far" d="M0 100V78l11-30 10 22 14-42 17 44 38-22 10 50z" />
        <path class="ew-rock" d="M0 100v-5l16-1 64-52 7 24 4-7 9 41z" />
        <path class="ew-snow" d="M64 55l16-13 6 21-5-6-3 9-4-9-4 5z" />
      </svg>
      <div class={winner === undefined ? "ew-summit" : `ew-summit ew-won ew-seat-${winner}`}>
        {winner !== undefined &&
          Array.from({ length: 18 }, (_, n) => (
            <i key={n} class={`ew-seat-${n % 6}`} style={{ "--ew-n": n }} />
          ))}
      </div>
      {table.players.map(({ name }, seat) => {
        const share = climbed[seat] ?? 0;
        // Climbers on one step stand in a queue.
        const ahead = climbed.slice(0, seat).filter((other) => other === share).length;
        const style = {
          left: `calc(${CAMP.x + share * (SUMMIT.x - CAMP.x)}% - ${ahead * 1.1}em)`,
          bottom: `${CAMP.y + share * (SUMMIT.y - CAMP.y)}%`,
          zIndex: seat === table.seat ? 2 : 1,
        };
        return <Token key={seat} seat={seat} name={name} style={style} />;
      })}
    </>
  );
}

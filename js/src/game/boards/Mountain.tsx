import type { EverestView } from "../../messages";
import { Token } from "../../parts/Token";
import type { BoardProps } from "./SeatList";

// The path up the slope, in per cent of the scene from its bottom left corner.
const CAMP = { x: 12, y: 6 };
const SUMMIT = { x: 80, y: 64 };

/** One step for each cross. It shows nothing that the sheets don't say. */
export function Mountain({ match, board }: BoardProps<EverestView>) {
  const climbed = board.sheets.map(
    ({ numbers, open }) => 1 - open.flat().length / (open.length * numbers.length),
  );
  const [winner] = match.winners;
  return (
    <>
      <svg class="ew-land" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="ew-far" d="M0 100V78l11-34 9 22 14-46 20 52 36-26 10 54z" />
        <path class="ew-rock" d="M0 100v-5l12-1 13-13 5-1 14-15 5-1 15-14 16-14 7 28 4-8 9 44z" />
        <path class="ew-snow" d="M64 50l16-14 6 24-5-7-3 11-4-10-4 6z" />
      </svg>
      <div class={winner === undefined ? "ew-summit" : `ew-summit ew-won ew-seat-${winner}`}>
        {winner !== undefined &&
          Array.from({ length: 18 }, (_, n) => (
            <i key={n} class={`ew-seat-${n % 6}`} style={{ "--ew-n": n }} />
          ))}
      </div>
      {match.players.map(({ name }, seat) => (
        <Token key={seat} seat={seat} name={name} style={placeOf(seat, climbed)} />
      ))}
    </>
  );
}

/** Climbers who would cover each other stand in a queue, in their true order. */
function placeOf(seat: number, climbed: number[]) {
  const share = climbed[seat] ?? 0;
  const ahead = climbed.filter((other, at) => other > share || (other === share && at < seat));
  const limits = [share, ...ahead.sort((a, b) => a - b)].map(
    (other, between) => `${CAMP.x + other * (SUMMIT.x - CAMP.x)}% - ${between * 1.3}em`,
  );
  return {
    left: `max(${1.6 + (climbed.length - 1 - ahead.length) * 1.3}em, min(${limits}))`,
    bottom: `${CAMP.y + share * (SUMMIT.y - CAMP.y)}%`,
  };
}

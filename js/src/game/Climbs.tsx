import { useView } from "../connection/view";
import type { Seat } from "../messages";
import { Head } from "../scene/Climber";

interface Props {
  climbs: number[][];
  players: Seat[];
  chosen: number;
}

/** A line for each player, with their piece at its end. */
export function Climbs({ climbs, players, chosen }: Props) {
  const { say, nameOf } = useView();
  const turns = Math.max(...climbs.map((climb) => climb.length - 1), 1);
  const top = Math.max(...climbs.flat(), 1);
  const x = (turn: number) => (100 * turn) / turns;
  const y = (crosses: number) => (100 * crosses) / top;
  const spoken = players.map((_, seat) =>
    say("climb_of", { name: nameOf(seat), crosses: climbs[seat]?.slice(1).join(", ") ?? "" }),
  );
  return (
    <figure class="ew-climbs">
      <figcaption>{say("climb")}</figcaption>
      <div class="ew-plot" role="img" aria-label={spoken.join(". ")} data-top={top}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {climbs.map((climb, seat) => (
            <polyline
              key={seat}
              class={`ew-${players[seat]?.climber} ${seat === chosen ? "ew-chosen" : ""}`}
              points={climb.map((crosses, turn) => `${x(turn)},${100 - y(crosses)}`).join(" ")}
            />
          ))}
        </svg>
        {climbs.map((climb, seat) => (
          <i
            key={seat}
            style={{ left: `${x(climb.length - 1)}%`, bottom: `${y(climb.at(-1) ?? 0)}%` }}
          >
            <Head {...(players[seat] as Seat)} />
          </i>
        ))}
      </div>
      <p class="ew-axis" aria-hidden="true">
        <span>0</span>
        <span>{say("climb_turns")}</span>
        <span>{turns}</span>
      </p>
    </figure>
  );
}

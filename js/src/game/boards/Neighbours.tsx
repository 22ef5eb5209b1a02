import { useView } from "../../connection/view";
import type { NeighboursView, Seat } from "../../messages";
import { smallDice } from "../../parts/Dice";
import { Head } from "../../scene/Climber";
import { equationText } from "../../words";
import { type BoardProps, Counters, type Drawing, type FieldProps, isUp } from "./SeatList";

export const neighbours: Drawing<NeighboursView> = { picture, Caption, Field };

function picture() {
  return (
    <>
      <Head climber="hare" computer={null} />
      <Head climber="bear" computer={null} />
    </>
  );
}

function Caption({ board }: BoardProps<NeighboursView>) {
  const { say } = useView();
  return <p>{say("pot", { count: board.pot })}</p>;
}

function Field({ match, board, onTap }: FieldProps<NeighboursView>) {
  const { say, list, nameOf } = useView();
  return (
    <div class={`ew-seats ew-neighbours ew-for-${match.players.length}`}>
      {board.neighbours.map(({ faces, counters, subtraction }, seat) => {
        const player = match.players[seat] as Seat;
        const name = nameOf(seat);
        return (
          <button
            key={seat}
            type="button"
            class={`ew-box ew-${player.climber}`}
            aria-current={isUp(match, seat)}
            onClick={() => onTap(seat)}
          >
            <span class="ew-spoken">
              {say("neighbour", { name, faces: list(faces), count: counters })}
            </span>
            <span class="ew-owner" aria-hidden="true">
              <Head {...player} />
              <bdi class="ew-name">{name}</bdi>
            </span>
            {smallDice(faces)}
            <Counters count={counters} />
            <span aria-hidden="true">{subtraction ? equationText(subtraction) : counters}</span>
          </button>
        );
      })}
    </div>
  );
}

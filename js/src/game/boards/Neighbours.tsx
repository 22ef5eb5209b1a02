import { useView } from "../../connection/view";
import type { NeighboursView } from "../../messages";
import { smallDice } from "../../parts/Dice";
import { Title } from "../../parts/Title";
import { Token } from "../../parts/Token";
import { equationText } from "../../words";
import { type BoardProps, Counters, type Drawing, type FieldProps, isUp } from "./SeatList";

export const neighbours: Drawing<NeighboursView> = { Scene, Field };

function Scene({ board }: BoardProps<NeighboursView>) {
  const { say } = useView();
  return <Title text={say("help-your-neighbour")}>{say("pot", { count: board.pot })}</Title>;
}

function Field({ match, board, onTap }: FieldProps<NeighboursView>) {
  const { say, list } = useView();
  return (
    <div class={`ew-seats ew-neighbours ew-for-${match.players.length}`}>
      {board.neighbours.map(({ faces, counters, subtraction }, seat) => {
        const name = match.players[seat]?.name ?? "";
        return (
          <button
            key={seat}
            type="button"
            class={`ew-box ew-seat-${seat}`}
            aria-label={say("neighbour", { name, faces: list(faces), count: counters })}
            aria-current={isUp(match, seat)}
            onClick={() => onTap(seat)}
          >
            <span class="ew-owner">
              <Token seat={seat} name={name} />
              <span class="ew-name">{name}</span>
            </span>
            {smallDice(faces)}
            <Counters count={counters} />
            {subtraction ? equationText(subtraction) : counters}
          </button>
        );
      })}
    </div>
  );
}

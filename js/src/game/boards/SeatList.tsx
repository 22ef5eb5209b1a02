import type { ComponentChildren, FunctionComponent } from "preact";
import { useView } from "../../connection/view";
import type { MatchView, Seat as Player } from "../../messages";
import { Memo } from "../../parts/Memo";
import { Head } from "../../scene/Climber";

type OnTap = (target: number, row?: 0 | 1) => void;
export type BoardProps<Board> = { match: MatchView; board: Board };
export type FieldProps<Board> = BoardProps<Board> & { onTap: OnTap };

/** What a game draws: its card's picture, the field to tap, and any seats outside the field. */
export interface Drawing<Board> {
  picture: () => ComponentChildren;
  /** A short text in the sky. */
  Caption?: FunctionComponent<BoardProps<Board>>;
  Field: FunctionComponent<FieldProps<Board>>;
  Seats?: FunctionComponent<BoardProps<Board>>;
}

interface Props {
  match: MatchView;
  /** What each seat has. A tap changes at most one seat, so the others aren't redrawn. */
  pieces: unknown[];
  note: (seat: number) => string;
  picture?: (seat: number) => ComponentChildren;
}

/** Every player, in a place that stays the same from turn to turn. */
export function SeatList({ match, pieces, note, picture }: Props) {
  const { language, nameOf } = useView();
  return (
    <div class={`ew-seats ew-for-${match.players.length}`}>
      {match.players.map((player, seat) => (
        <div key={seat} class={`ew-seat ew-${player.climber}`} aria-current={isUp(match, seat)}>
          <Memo of={[player, nameOf(seat), pieces[seat], pieces.length, language.code]}>
            <Seat {...{ player, seat, note, picture }} />
          </Memo>
        </div>
      ))}
    </div>
  );
}

function Seat(props: Pick<Props, "note" | "picture"> & { player: Player; seat: number }) {
  const { player, seat, note, picture } = props;
  return (
    <>
      <p>
        <Head {...player} />
        <b class="ew-name" dir="auto">
          {useView().nameOf(seat)}
        </b>{" "}
        <span>{note(seat)}</span>
      </p>
      {picture?.(seat)}
    </>
  );
}

/** Whether it is this seat's turn, or this seat has won. */
export function isUp(match: MatchView, seat: number): true | undefined {
  return seat === match.seat || match.winners.includes(seat) || undefined;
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

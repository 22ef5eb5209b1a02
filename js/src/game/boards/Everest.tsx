import { useView } from "../../connection/view";
import type { EverestView, SheetView } from "../../messages";
import { Sheet, SheetPicture } from "../../parts/Sheet";
import { Mountain } from "./Mountain";
import { type BoardProps, type Drawing, type FieldProps, SeatList } from "./SeatList";

export const everest: Drawing<EverestView> = { Scene: Mountain, Field, Seats };

function Field({ match, board, onTap }: FieldProps<EverestView>) {
  const name = match.players[match.seat]?.name ?? "";
  const sheet = board.sheets[match.seat] as SheetView;
  return <Sheet name={name} sheet={sheet} turn={match.turn} onTap={onTap} />;
}

function Seats({ match, board: { sheets } }: BoardProps<EverestView>) {
  const { say } = useView();
  return (
    <SeatList
      match={match}
      pieces={sheets}
      note={(seat) => say("left", { count: sheets[seat]?.open.flat().length ?? 0 })}
      picture={(seat) =>
        sheets.length > 1 && <SheetPicture sheet={sheets[seat] as SheetView} small />
      }
    />
  );
}

import { useMemo } from "preact/hooks";
import { useView } from "../../connection/view";
import type { EverestView, SheetView } from "../../messages";
import { Sheet, SheetPicture } from "../../parts/Sheet";
import { type BoardProps, type Drawing, type FieldProps, SeatList } from "./SeatList";

export const everest: Drawing<EverestView> = { picture, Field, Seats };

function picture() {
  return (
    <svg class="ew-drawn" viewBox="0 0 60 50" aria-hidden="true">
      <path d="M3 47 28 12l11 16 5-6 13 25z" fill="#7d90b2" />
      <path d="m28 12 9 13-6-2-3 5-4-5-5 2z" fill="#fff" />
      <path d="M28 12V1l12 3.5L28 8" fill="#ff5252" />
    </svg>
  );
}

function Field({ match, board, onTap }: FieldProps<EverestView>) {
  const { say, nameOf } = useView();
  const sheet = board.sheets[match.seat] as SheetView;
  const atTurnStart = useMemo(() => sheet, [match.turn]);
  const label = say("sheet", { name: nameOf(match.seat) });
  return <Sheet label={label} sheet={sheet} before={atTurnStart} onTap={onTap} />;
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

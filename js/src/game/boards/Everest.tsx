import { useView } from "../../link/view";
import type { EverestView } from "../../messages";
import { Sheet, SheetPicture } from "../../parts/Sheet";
import { type BoardProps, type FieldProps, SeatList } from "./SeatList";

export function EverestField({ table, board, onTap }: FieldProps<EverestView>) {
  const name = table.players[table.seat]?.name ?? "";
  return (
    <Sheet name={name} rows={board.sheets[table.seat] ?? []} turn={table.turn} onTap={onTap} />
  );
}

export function EverestSeats({ table, board: { sheets } }: BoardProps<EverestView>) {
  const { say } = useView();
  return (
    <SeatList
      table={table}
      pieces={sheets}
      note={(seat) => say("left", { count: sheets[seat]?.flat().length ?? 0 })}
      picture={(seat) => sheets.length > 1 && <SheetPicture rows={sheets[seat] ?? []} small />}
    />
  );
}

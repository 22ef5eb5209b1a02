// Each game draws up to three things: the scene in the sky, the field to tap, and the seats.
import { useView } from "../../link/view";
import type { Table } from "../../messages";
import { Title } from "../../parts/Title";
import { CentennialField, CentennialSeats } from "./Centennial";
import { EverestField, EverestSeats } from "./Everest";
import { JackpotField, JackpotSeats } from "./Jackpot";
import { Mountain } from "./Mountain";
import { NeighboursField } from "./Neighbours";
import type { OnTap } from "./SeatList";

export function Scene({ table }: { table: Table }) {
  const { say } = useView();
  const { board } = table;
  if (board.game === "everest") return <Mountain table={table} board={board} />;
  return (
    <Title text={say(board.game)}>
      {board.game === "jackpot" && say("round", { round: board.round, rounds: board.rounds })}
      {board.game === "help-your-neighbour" && say("pot", { count: board.pot })}
    </Title>
  );
}

export function Field(props: { table: Table; onTap: OnTap }) {
  const { board } = props.table;
  switch (board.game) {
    case "everest":
      return <EverestField {...props} board={board} />;
    case "centennial":
      return <CentennialField {...props} board={board} />;
    case "jackpot":
      return <JackpotField {...props} board={board} />;
    case "help-your-neighbour":
      return <NeighboursField {...props} board={board} />;
  }
}

export function Seats({ table }: { table: Table }) {
  const { board } = table;
  switch (board.game) {
    case "everest":
      return <EverestSeats table={table} board={board} />;
    case "centennial":
      return <CentennialSeats table={table} board={board} />;
    case "jackpot":
      return <JackpotSeats table={table} board={board} />;
    case "help-your-neighbour":
      return null; // The players are its field.
  }
}

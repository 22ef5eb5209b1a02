import type { BoardView } from "../../messages";
import { centennial } from "./Centennial";
import { everest } from "./Everest";
import { jackpot } from "./Jackpot";
import { neighbours } from "./Neighbours";
import type { Drawing } from "./SeatList";

export const DRAWINGS: { [Board in BoardView as Board["game"]]: Drawing<Board> } = {
  everest,
  centennial,
  jackpot,
  "help-your-neighbour": neighbours,
};

export function drawingOf(board: BoardView) {
  return DRAWINGS[board.game] as Drawing<BoardView>;
}

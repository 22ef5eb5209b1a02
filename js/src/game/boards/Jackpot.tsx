import { useView } from "../../link/view";
import type { JackpotView, Tally } from "../../messages";
import { type BoardProps, Counters, type FieldProps, SeatList } from "./SeatList";

export function JackpotField({ board, onTap }: FieldProps<JackpotView>) {
  const { say } = useView();
  if (board.tallies.length) return <Tallies tallies={board.tallies} />;
  return (
    <div class="ew-ring">
      {board.ring.map(([number, count], index) => {
        const angle = (2 * Math.PI * index) / board.ring.length;
        return (
          <button
            key={number}
            type="button"
            class="ew-box"
            style={{ left: `${50 - 50 * Math.cos(angle)}%`, top: `${50 - 50 * Math.sin(angle)}%` }}
            aria-label={say("field", { number, count })}
            onClick={() => onTap(number)}
          >
            {number}
            <Counters count={count} />
          </button>
        );
      })}
      <button
        type="button"
        class="ew-box ew-jackpot"
        aria-label={say("jackpot_field", { number: board.jackpot })}
        onClick={() => onTap(board.jackpot)}
      >
        {board.jackpot} <small>{say("jackpot")}</small>
      </button>
    </div>
  );
}

/** How often each sum came, beside how often it should on average. */
function Tallies({ tallies }: { tallies: Tally[] }) {
  const { model, say } = useView();
  const most = Math.max(...tallies.flatMap((tally) => [tally.rolled, tally.expected]));
  const short = (value: number) =>
    value.toLocaleString(model.get("language"), { maximumFractionDigits: 1 });
  return (
    <figure class="ew-tallies">
      <div>
        {tallies.map(({ total, rolled, expected }) => (
          <div
            key={total}
            role="img"
            aria-label={say("tally", { total, rolled, expected: short(expected) })}
          >
            <i style={{ "--ew-share": rolled / most }} data-count={rolled} />
            <i class="ew-expected" style={{ "--ew-share": expected / most }} />
            <b>{total}</b>
          </div>
        ))}
      </div>
      <figcaption>
        <i /> {say("rolled")} <i class="ew-expected" /> {say("expected")}
      </figcaption>
    </figure>
  );
}

export function JackpotSeats({ table, board: { counters } }: BoardProps<JackpotView>) {
  return (
    <SeatList
      table={table}
      pieces={counters}
      note={(seat) => String(counters[seat])}
      picture={(seat) => <Counters count={counters[seat] ?? 0} />}
    />
  );
}

import { useView } from "../../connection/view";
import type { Frequency, JackpotView } from "../../messages";
import { type BoardProps, Counters, type Drawing, type FieldProps, SeatList } from "./SeatList";

export const jackpot: Drawing<JackpotView> = { picture, Caption, Field, Seats };

function picture() {
  return (
    <svg class="ew-drawn" viewBox="0 0 60 50" aria-hidden="true">
      <circle cx="30" cy="25" r="19" fill="none" stroke-dasharray="0 11.94" stroke-width="11" />
      <circle
        cx="30"
        cy="25"
        r="19"
        fill="none"
        stroke="#ffc53d"
        stroke-dasharray="0 11.94"
        stroke-width="8"
      />
      <circle cx="30" cy="25" r="11" fill="#ff8fab" />
      <path d="M26 20h8l-5 11" fill="none" />
    </svg>
  );
}

function Caption({ board: { round, rounds } }: BoardProps<JackpotView>) {
  const { say } = useView();
  return <p>{say("round", { round, rounds })}</p>;
}

function Field({ board, onTap }: FieldProps<JackpotView>) {
  const { say } = useView();
  if (board.frequencies.length) return <Frequencies frequencies={board.frequencies} />;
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
function Frequencies({ frequencies }: { frequencies: Frequency[] }) {
  const { language, say } = useView();
  const most = Math.max(...frequencies.flatMap((each) => [each.rolled, each.expected]));
  const short = (value: number) =>
    value.toLocaleString(language.code, { maximumFractionDigits: 1 });
  return (
    <figure class="ew-frequencies">
      <div>
        {frequencies.map(({ total, rolled, expected }) => (
          <div
            key={total}
            role="img"
            aria-label={say("frequency", { total, rolled, expected: short(expected) })}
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

function Seats({ match, board: { counters } }: BoardProps<JackpotView>) {
  return (
    <SeatList
      match={match}
      pieces={counters}
      note={(seat) => String(counters[seat])}
      picture={(seat) => <Counters count={counters[seat] ?? 0} />}
    />
  );
}

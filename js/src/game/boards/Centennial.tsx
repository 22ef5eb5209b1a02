import { useView } from "../../connection/view";
import type { CentennialView } from "../../messages";
import { Head } from "../../scene/Climber";
import { type BoardProps, type Drawing, type FieldProps, SeatList } from "./SeatList";

export const centennial: Drawing<CentennialView> = { picture, Field, Seats };

function picture() {
  return (
    <svg class="ew-drawn" viewBox="0 0 60 50" aria-hidden="true">
      <path d="M3 47V34h18v13z" fill="#8fd0ff" />
      <path d="M21 47V22h18v25z" fill="#ffc53d" />
      <path d="M39 47V10h18v37z" fill="#ff8fab" />
      <path d="m10 39 2-2v7m15-14q6-4 5 2l-5 6h6m12-20q7-2 3 4q6 5-3 6" fill="none" />
    </svg>
  );
}

function Field({ match, board, onTap }: FieldProps<CentennialView>) {
  const { say } = useView();
  const { track, steps } = board;
  const summit = track.indexOf(Math.max(...track));
  const taken = steps[match.seat] ?? 0;
  return (
    <div class="ew-track" style={{ "--ew-columns": summit + 1 }}>
      {track.map((number, step) => {
        const isDown = step > summit;
        const way = isDown ? "ew-down" : step === summit ? "ew-turning" : "";
        return (
          <button
            key={step}
            type="button"
            class={`ew-box ${way} ${step < taken ? "ew-passed" : ""}`}
            style={{ "--ew-column": number }}
            aria-label={say(isDown ? "step_down" : "step_up", { number })}
            aria-current={step === taken ? "step" : undefined}
            onClick={() => onTap(number, isDown ? 1 : 0)}
          >
            {number}
            <span class="ew-standing">
              {match.players.map(
                (player, seat) => steps[seat] === step + 1 && <Head key={seat} {...player} />,
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function Seats({ match, board: { steps, track } }: BoardProps<CentennialView>) {
  const { say } = useView();
  const note = (seat: number) => say("steps", { steps: steps[seat] ?? 0, all: track.length });
  return <SeatList match={match} pieces={steps} note={note} />;
}

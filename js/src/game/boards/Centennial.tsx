import { useView } from "../../link/view";
import type { CentennialView } from "../../messages";
import { Token } from "../../parts/Token";
import { type BoardProps, type FieldProps, SeatList } from "./SeatList";

export function CentennialField({ table, board, onTap }: FieldProps<CentennialView>) {
  const { say } = useView();
  const { track, steps } = board;
  const summit = track.indexOf(Math.max(...track));
  const taken = steps[table.seat] ?? 0;
  return (
    <div class="ew-track">
      {track.map((number, step) => {
        const isDown = step > summit;
        const way = isDown ? "ew-down" : step === summit ? "ew-turning" : "ew-up";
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
              {table.players.map(
                ({ name }, seat) =>
                  steps[seat] === step + 1 && <Token key={seat} seat={seat} name={name} />,
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}

export function CentennialSeats({ table, board: { steps, track } }: BoardProps<CentennialView>) {
  const { say } = useView();
  const note = (seat: number) => say("steps", { steps: steps[seat] ?? 0, all: track.length });
  return <SeatList table={table} pieces={steps} note={note} />;
}

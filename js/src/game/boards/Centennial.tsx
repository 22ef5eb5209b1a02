import { useView } from "../../connection/view";
import type { CentennialView } from "../../messages";
import { Title } from "../../parts/Title";
import { Token } from "../../parts/Token";
import { type BoardProps, type Drawing, type FieldProps, SeatList } from "./SeatList";

export const centennial: Drawing<CentennialView> = { Scene, Field, Seats };

function Scene() {
  return <Title text={useView().say("centennial")} />;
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
              {match.players.map(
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

function Seats({ match, board: { steps, track } }: BoardProps<CentennialView>) {
  const { say } = useView();
  const note = (seat: number) => say("steps", { steps: steps[seat] ?? 0, all: track.length });
  return <SeatList match={match} pieces={steps} note={note} />;
}

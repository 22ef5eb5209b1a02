import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Memo } from "../parts/Memo";
import { Climber, Figures, type Who } from "./Climber";
import { Flag, Meadow, Rock, Sky, stretched, Tent } from "./Landscape";
import { BENDS, dots, pointAt, spreadOut } from "./trail";

export interface Climb extends Who {
  step: number;
  steps: number;
}

interface Props {
  climbs?: Climb[];
  /** Whose steps the trail shows. */
  active?: number;
  /** What to cheer, once a climber is on the top. */
  cheer?: string;
  children?: ComponentChildren;
}

const CAMPS = [0.25, 0.5, 0.75];
const CONFETTI = 48;

const shareOf = (climb?: Climb) => (climb ? climb.step / climb.steps : 0);

function placed(share: number, more = ""): string {
  const [x, y] = pointAt(share);
  return `--ew-x:${x.toFixed(1)};--ew-y:${y.toFixed(1)};${more}`;
}

/** The mountain, with a step for each cross. It shows nothing that the board doesn't say. */
export function Scene({ climbs = [], active = 0, cheer, children }: Props) {
  const own = climbs[active];
  const { step = 0, steps = 1 } = own ?? {};
  const marks = useMemo(() => (own ? dots(steps) : []), [own?.steps]);
  const asides = spreadOut(climbs.map(shareOf));
  const colour = own ? `ew-${own.climber}` : "";
  return (
    <div class={`ew-scene ${colour} ${cheer ? "ew-won" : ""}`}>
      <Memo of={0}>
        <Figures />
        <Sky />
      </Memo>
      {cheer && <i class="ew-rays" />}
      <Memo of={0}>
        <div class="ew-mountain">
          <Rock />
        </div>
        <Meadow />
      </Memo>
      <div class="ew-mountain">
        <Memo of={[step, marks.length]}>
          <Trail all={marks.join("")} walked={marks.slice(0, step + 1).join("")} />
        </Memo>
        <Memo of={CAMPS.map((camp) => shareOf(own) >= camp)}>
          {CAMPS.map((camp) => (
            <i
              key={camp}
              class={shareOf(own) >= camp ? "ew-camp ew-reached" : "ew-camp"}
              style={placed(camp)}
            >
              <Tent />
            </i>
          ))}
          <Flag />
        </Memo>
        {climbs.map((climb, seat) => {
          const aside = asides[seat];
          return (
            <Memo key={seat} of={[climb, aside, seat === active]}>
              <i
                class={`ew-climber ${seat === active ? "ew-active" : ""} ${shareOf(climb) === 1 ? "ew-on-top" : ""}`}
                style={placed(shareOf(climb), `--ew-aside:${aside}`)}
              >
                {/* The key starts the walk anew at each step. */}
                <Climber key={climb.step} {...climb} />
              </i>
            </Memo>
          );
        })}
      </div>
      {cheer && <Celebration cheer={cheer} />}
      {children && <div class="ew-caption">{children}</div>}
    </div>
  );
}

const Trail = ({ all, walked }: { all: string; walked: string }) =>
  stretched(
    "ew-land ew-trail",
    <>
      <polyline points={BENDS.join(" ")} />
      <path class="ew-step-edges" d={all} />
      <path class="ew-steps" d={all} />
      <path class="ew-walked" d={walked} />
    </>,
  );

function Celebration({ cheer }: { cheer: string }) {
  return (
    <div class="ew-celebration" data-cheer={cheer} aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, n) => (
        // These multipliers scatter the pieces evenly, with no pattern to see.
        <i key={n} style={`--ew-x:${(n * 61.8) % 100};--ew-y:${(n * n * 7.3) % 88};--ew-n:${n}`} />
      ))}
    </div>
  );
}

import type { Chart as ChartView } from "../../messages";
import { useTeacher } from "../view";

const FEW_TRIES = 5; // A point with fewer is drawn hollow.
const LETTERS_ON_THE_AXIS = 70;

/** The day of each, with as much of its time as tells it from its neighbours. */
export function lessonNames(times: number[], language: string): string[] {
  const day = { day: "numeric", month: "short" } as const;
  const minute = { ...day, hour: "numeric", minute: "numeric" } as const;
  const [days = [], minutes = [], seconds = []] = [
    day,
    minute,
    { ...minute, second: "numeric" as const },
  ].map((format) => times.map(new Intl.DateTimeFormat(language, format).format));
  const isOwn = (all: string[], at: number) => all[at] !== all[at - 1] && all[at] !== all[at + 1];
  return times.map((_, at) => ([days, minutes].find((all) => isOwn(all, at)) ?? seconds)[at] ?? "");
}

interface Props {
  chart: ChartView;
  lessons: number[];
  name: string;
  isLarge?: boolean;
}

/** The share right at the first try, lesson by lesson. Every chart runs from 0 to 100%. */
export function Chart({ chart, lessons, name, isLarge }: Props) {
  const { language, say } = useTeacher();
  const names = lessonNames(lessons, language.code);
  const percent = new Intl.NumberFormat(language.code, { style: "percent" });
  const [width, height, left, bottom] = isLarge ? [640, 190, 62, 30] : [200, 74, 8, 6];
  const right = width - (isLarge ? 56 : left);
  const x = (at: number) =>
    left + (right - left) * (lessons.length > 1 ? at / (lessons.length - 1) : 0.5);
  const y = (share: number) => 8 + (height - 8 - bottom) * (1 - share);
  const points = chart.scores.flatMap(([part, whole], at) => {
    const text = `${names[at]}: ${percent.format(part / whole)} (${say("part_of", { part, whole })})`;
    return whole ? [{ x: x(at), y: y(part / whole), isFew: whole < FEW_TRIES, text }] : [];
  });
  const longest = Math.max(...names.map((text) => text.length));
  const every = Math.ceil((lessons.length * (longest + 4)) / LETTERS_ON_THE_AXIS);
  const radius = Math.min(isLarge ? 4.5 : 3.2, Math.max(1.2, width / lessons.length / 3));
  const label = `${name}. ${points
    .slice(-12)
    .map(({ text }) => text)
    .join(", ")}`;
  return (
    <svg
      class={`ew-chart ew-${chart.trend ?? "steady"}`}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
    >
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path class="ew-level" d={`M${left - 8} ${y(share)}H${right + 8}`} />
          {isLarge && (
            <text x={left - 14} y={y(share) + 4} text-anchor="end">
              {percent.format(share)}
            </text>
          )}
        </g>
      ))}
      {isLarge &&
        lessons.map(
          (_, at) =>
            at % every === 0 && (
              <text key={at} x={x(at)} y={height - 6} text-anchor="middle">
                {names[at]}
              </text>
            ),
        )}
      <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
      {points.map((point) => (
        <circle
          key={point.x}
          class={point.isFew ? "ew-few-tries" : ""}
          cx={point.x}
          cy={point.y}
          r={radius}
        >
          <title>{point.text}</title>
        </circle>
      ))}
    </svg>
  );
}

const ARROWS = { rising: "↗", steady: "→", falling: "↘" };

export function Trend({ trend }: Pick<ChartView, "trend">) {
  const { say } = useTeacher();
  if (!trend) return null;
  return (
    <span class={`ew-trend ew-${trend}`}>
      <span aria-hidden="true">{ARROWS[trend]}</span> {say(`trend_${trend}`)}
    </span>
  );
}

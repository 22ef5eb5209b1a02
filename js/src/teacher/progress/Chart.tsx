import type { Chart as ChartView } from "../../messages";
import { useTeacher } from "../view";

const LETTERS_ON_THE_AXIS = 70;

interface Props {
  chart: ChartView;
  weeks: string[];
  name: string;
  isLarge?: boolean;
}

/** The share right at the first try, week by week. Every chart runs from 0 to 100%. */
export function Chart({ chart, weeks, name, isLarge }: Props) {
  const { language, say } = useTeacher();
  const day = new Intl.DateTimeFormat(language.code, {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const names = weeks.map((monday) => day.format(new Date(monday)));
  const percent = new Intl.NumberFormat(language.code, { style: "percent" });
  const [width, height, left, bottom] = isLarge ? [640, 190, 62, 30] : [200, 74, 8, 6];
  const right = width - (isLarge ? 56 : left);
  const x = (at: number) =>
    left + (right - left) * (weeks.length > 1 ? at / (weeks.length - 1) : 0.5);
  const y = (share: number) => 8 + (height - 8 - bottom) * (1 - share);
  const points = chart.scores.flatMap(([part, whole], at) => {
    const text = `${names[at]}: ${percent.format(part / whole)} (${say("part_of", { part, whole })})`;
    return whole ? [{ x: x(at), y: y(part / whole), isFew: chart.are_few[at], text }] : [];
  });
  const longest = Math.max(...names.map((text) => text.length));
  const every = Math.ceil((weeks.length * (longest + 4)) / LETTERS_ON_THE_AXIS);
  const radius = Math.min(isLarge ? 4.5 : 3.2, Math.max(1.2, width / weeks.length / 3));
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
        weeks.map(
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

import type { Chart as ChartView } from "../../messages";
import { useTeacher } from "../view";

const NAMES_ON_THE_AXIS = 7;

interface Props {
  chart: ChartView;
  weeks: string[];
  name: string;
  /** The top of the scale, which all the charts share. */
  most: number;
  isLarge?: boolean;
}

/** The facts known, week by week, and those of them that are known by heart. */
export function Chart({ chart, weeks, name, most, isLarge }: Props) {
  const { language, say } = useTeacher();
  const day = new Intl.DateTimeFormat(language.code, {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const names = weeks.map((monday) => day.format(new Date(monday)));
  const [width, height, left, bottom] = isLarge ? [640, 190, 62, 30] : [200, 74, 8, 6];
  const right = width - (isLarge ? 56 : left);
  const x = (at: number) =>
    left + (right - left) * (weeks.length > 1 ? at / (weeks.length - 1) : 0.5);
  const y = (count: number) => 8 + (height - 8 - bottom) * (1 - count / most);
  const points = chart.known.flatMap((counts, at) => {
    const [known = 0, by_heart = 0] = counts ?? [];
    const text = say("week_point", { week: names[at] ?? "", known, by_heart });
    return counts ? [{ x: x(at), y: y(known), heart: y(by_heart), text }] : [];
  });
  const every = Math.ceil(weeks.length / NAMES_ON_THE_AXIS);
  const radius = Math.min(isLarge ? 4.5 : 3.2, Math.max(1.2, width / weeks.length / 3));
  const [first, last] = [points[0]?.x ?? 0, points.at(-1)?.x ?? 0];
  const byHeart = points.map((point) => `${point.x},${point.heart}`).join(" ");
  return (
    <svg
      class={`ew-chart ew-${chart.trend ?? "steady"}`}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={[name, ...points.slice(-12).map(({ text }) => text)].join(". ")}
    >
      {[0, most / 2, most].map((count) => (
        <g key={count}>
          <path class="ew-level" d={`M${left - 8} ${y(count)}H${right + 8}`} />
          {isLarge && (
            <text x={left - 14} y={y(count) + 4} text-anchor="end">
              {count}
            </text>
          )}
        </g>
      ))}
      {isLarge &&
        names.map(
          (text, at) =>
            at % every === 0 && (
              <text key={at} x={x(at)} y={height - 6} text-anchor="middle">
                {text}
              </text>
            ),
        )}
      <polygon points={`${first},${y(0)} ${byHeart} ${last},${y(0)}`} />
      <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
      {points.map((point) => (
        <circle key={point.x} cx={point.x} cy={point.y} r={radius}>
          <title>{point.text}</title>
        </circle>
      ))}
    </svg>
  );
}

const ARROWS = { rising: "↗", steady: "→", falling: "↘", struggling: "!" };

export function Trend({ trend }: Pick<ChartView, "trend">) {
  const { say } = useTeacher();
  if (!trend) return null;
  return (
    <span class={`ew-trend ew-${trend}`}>
      <span aria-hidden="true">{ARROWS[trend]}</span> {say(`trend_${trend}`)}
    </span>
  );
}

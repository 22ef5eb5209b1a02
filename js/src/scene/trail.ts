// The trail up the mountain, in per cent of the mountain's picture from its top left corner.
type Point = readonly [x: number, y: number];

export const BENDS: Point[] = [
  [6, 96],
  [79, 86],
  [26, 68],
  [67, 51],
  [39, 34],
  [56, 23],
  [48.5, 10],
];
const WIDTH = 2.6; // The picture is about this many times as wide as it is high.
const CLOSE: Point = [9, 20];

const LEGS = BENDS.slice(1).map((to, index) => {
  const from = BENDS[index] as Point;
  return { from, to, length: Math.hypot((to[0] - from[0]) * WIDTH, to[1] - from[1]) };
});
const LENGTH = LEGS.reduce((sum, leg) => sum + leg.length, 0);

/** Where a climber stands who has come this share of the way. */
export function pointAt(share: number): Point {
  let left = share * LENGTH;
  for (const { from, to, length } of LEGS) {
    const along = (axis: 0 | 1) => from[axis] + ((to[axis] - from[axis]) * left) / length;
    if (left <= length) return [along(0), along(1)];
    left -= length;
  }
  return BENDS.at(-1) as Point;
}

/** The parts of an SVG path: a dot for the start, and one for each step. */
export function dots(steps: number): string[] {
  const points = Array.from({ length: steps + 1 }, (_, step) => pointAt(step / steps));
  return points.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}h.01`);
}

/** How many places to the side each climber must stand, so that none hides another. */
export function spreadOut(shares: number[]): number[] {
  const climbers = shares.map((share, seat) => ({ share, seat, at: pointAt(share) }));
  const groups: (typeof climbers)[] = [];
  for (const climber of climbers.sort((a, b) => a.at[0] - b.at[0])) {
    const [x, y] = climber.at;
    const isClose = ({ at }: typeof climber) =>
      x - at[0] < CLOSE[0] && Math.abs(y - at[1]) < CLOSE[1];
    const group = groups.find((others) => others.some(isClose));
    if (group) group.push(climber);
    else groups.push([climber]);
  }
  const asides = shares.map(() => 0);
  for (const group of groups) {
    // A winner keeps the top, next to the flag, and at the start there is room only ahead.
    group.sort((a, b) => Number(a.share === 1) - Number(b.share === 1));
    const atStart = (group[0]?.at[0] ?? 0) < 2 * CLOSE[0];
    const middle =
      group.at(-1)?.share === 1 ? group.length - 1 : atStart ? 0 : (group.length - 1) / 2;
    for (const [place, { seat }] of group.entries()) asides[seat] = place - middle;
  }
  return asides;
}

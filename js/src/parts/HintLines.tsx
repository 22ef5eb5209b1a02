import { useMemo, useState } from "preact/hooks";
import type { Hints, Line as LineView, Sign } from "../messages";
import { Line, type Picked } from "./Line";

const PLACES = 5;

export interface Picking {
  picked: Picked;
  /** Without it the lines are only shown. */
  onPick?: (places: number[], signs: Sign[]) => void;
}

/**
 * The hint panel's list. An opened line stays under the finger, and its calculations take the
 * places of the lines next to it. New dice or a new line fold it again.
 */
export function HintLines({ hints: { lines, title }, ...picking }: Picking & { hints: Hints }) {
  const held = useMemo(() => ({ open: -1 }), [String(title.values.dice), lines.length]);
  const [, redraw] = useState<unknown>();
  const { open } = held;
  const ways = lines[open]?.parts.find((part) => part.ways.length > 1)?.ways ?? [];
  // With no room after the line, they are drawn before it.
  const order = open + ways.length < PLACES ? 0 : -1;
  const emptyPlaces = open + order * ways.length;

  const drawLine = (line: LineView, index: number) => {
    if (ways.length && index !== open) {
      return index < emptyPlaces && <li key={index} class="ew-covered" style="order:-2" />;
    }
    const onFold = () => {
      held.open = index === open ? -1 : index;
      redraw({});
    };
    return (
      <li key={index} class="ew-line">
        <Line line={line} {...picking} onFold={onFold} isOpen={index === open} />
      </li>
    );
  };
  return (
    <ul class={ways.length ? "ew-unfolded" : ""}>
      {lines.map(drawLine)}
      {ways.map((way, index) => (
        <li key={index} class="ew-line ew-opened" style={{ order }}>
          <Line line={{ parts: [{ ways: [way] }], mark: null }} {...picking} />
        </li>
      ))}
    </ul>
  );
}

// The pictures that help with a calculation, counted as far as they are told.
import type { Help } from "../messages";
import { smallDice } from "./Dice";

const TEN = 10;

/** `label` gives the text for the nth thing to count, from 1, or nothing until it is counted. */
type Props = Help & { label: (nth: number) => string };

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);

/** How many things there are to count, and the text of each. The answer is a question mark. */
export function counting(help: Help): [number, (nth: number) => string] {
  const { picture, start, rest, labelled } = help;
  const withLast = (
    last: number,
    numberOf: (nth: number) => number,
  ): ReturnType<typeof counting> => [
    last,
    (nth) => (nth < last || labelled ? String(numberOf(nth)) : "?"),
  ];
  if (picture === "array") return withLast(start, (nth) => nth * total(rest));
  if (picture === "count_up") return withLast(total(rest) - start, (nth) => nth);
  if (picture === "jump_up") return [2, (nth) => `+${rest[nth - 1]}`];
  if (picture === "ten_frame") return withLast(2, (nth) => start + total(rest.slice(0, nth)));
  return withLast(total(rest), (nth) => start + nth);
}

export function Counting({ help, counted }: { help: Help; counted: number }) {
  const [, text] = counting(help);
  const Picture = PICTURES[help.picture];
  return (
    <span class={`ew-${help.picture}`} aria-hidden="true">
      <Picture {...help} label={(nth) => (nth <= counted || help.labelled ? text(nth) : "")} />
    </span>
  );
}

const PICTURES = {
  count_on: CountOn,
  ten_frame: TenFrames,
  jump_up: JumpUp,
  count_up: CountUp,
  array: Rows,
};

const dot = (key: number, text: string, look = "") => (
  <i key={key} class={`ew-dot ${look} ${text ? "ew-counted" : ""}`}>
    {text}
  </i>
);

/** The dice to start from, and then a dot for each number to count. */
function CountOn({ dice, start, rest, label }: Props) {
  return (
    <>
      {smallDice(dice)}
      <b>{start}</b>
      {rest.map((pips, die) => (
        <span key={die} class="ew-to-count">
          {upTo(pips).map((pip) => dot(pip, label(total(rest.slice(0, die)) + pip)))}
        </span>
      ))}
    </>
  );
}

/** The second number waits beside the frames. One jump fills the ten, and the next takes the rest. */
function TenFrames({ start, rest, label }: Props) {
  const jumpOf = (number: number) => (number <= TEN ? 1 : 2);
  const cell = (number: number) => {
    if (number <= start) return dot(0, number === start ? String(start) : "", "ew-given");
    const [text, end] = [label(jumpOf(number)), start + total(rest)];
    const isLast = number === TEN || number === end;
    return text && number <= end && dot(0, isLast ? text : "", "ew-counted");
  };
  return (
    <>
      {[0, TEN].map((before) => (
        <span key={before}>
          {upTo(TEN).map((place) => (
            <span key={place}>{cell(before + place)}</span>
          ))}
        </span>
      ))}
      <div>
        {rest.map((size, jump) => (
          <div key={jump}>
            {!label(jump + 1) && upTo(size).map((key) => dot(key, "", "ew-counted"))}
          </div>
        ))}
      </div>
    </>
  );
}

/** A number line with two jumps: to ten, and on to the larger number. */
function JumpUp({ start, rest, label }: Props) {
  return (
    <>
      <b>{start}</b>
      {[1, 2].map((jump) => (
        <span key={jump}>
          <i class={label(jump) && "ew-counted"}>{label(jump)}</i>
          <b>{start + total(rest.slice(0, jump))}</b>
        </span>
      ))}
    </>
  );
}

/** A number line from the smaller number to the larger, with a hop for each step. */
function CountUp({ start, rest, label }: Props) {
  return (
    <>
      <b>{start}</b>
      {upTo(total(rest) - start).map((step) => (
        <span key={step}>
          <i class={label(step) && "ew-counted"}>{label(step)}</i>
          <b>{start + step}</b>
        </span>
      ))}
    </>
  );
}

function Rows({ start: rows, rest, label }: Props) {
  return upTo(rows).map((row) => (
    <span key={row}>
      {upTo(total(rest)).map((column) => dot(column, "", label(row) && "ew-counted"))}
      <b>{label(row)}</b>
    </span>
  ));
}

// Something to count after a miss. The sentence beside it says the same, so it is not read out.
import type { Help } from "../messages";
import { smallDice } from "../parts/Dice";

const TEN = 10;

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export function HelpPicture({ help }: { help: Help }) {
  const Picture = { count_on: CountOn, ten_frame: TenFrames, count_up: CountUp, array: Rows }[
    help.picture
  ];
  return (
    <div class={`ew-help ew-${help.picture}`} aria-hidden="true">
      <Picture {...help} />
    </div>
  );
}

/** The dice to start from, and then a dot for each number to count. */
function CountOn({ dice, start, rest, labelled }: Help) {
  let count = start;
  return (
    <>
      {smallDice(dice)}
      <b>{start}</b>
      {rest.map((pips, die) => (
        <span key={die} class={labelled ? "" : "ew-to-count"}>
          {upTo(pips).map((pip) => (
            <i key={pip} class="ew-dot">
              {labelled && ++count}
            </i>
          ))}
        </span>
      ))}
    </>
  );
}

/** The second number fills up the first one's ten, and spills over into the next. */
function TenFrames({ start, rest: [added = 0], labelled }: Help) {
  const look = (cell: number) =>
    cell <= start ? "ew-dot" : cell <= start + added ? "ew-dot ew-added" : "";
  return [0, TEN].map((before) => (
    <span key={before}>
      {upTo(TEN).map((place) => (
        <span key={place}>
          <i class={look(before + place)}>
            {labelled && before + place >= TEN && look(before + place) && before + place}
          </i>
        </span>
      ))}
    </span>
  ));
}

/** A number line from the smaller number to the larger, with a hop for each step. */
function CountUp({ start, rest: [end = 0], labelled }: Help) {
  return (
    <>
      <b>{start}</b>
      {upTo(end - start).map((step) => (
        <span key={step}>
          <i>{labelled && step}</i>
          <b>{start + step}</b>
        </span>
      ))}
    </>
  );
}

function Rows({ start: rows, rest: [columns = 0], labelled }: Help) {
  return upTo(rows).map((row) => (
    <span key={row}>
      {upTo(columns).map((column) => (
        <i key={column} class="ew-dot" />
      ))}
      <b>{labelled && row * columns}</b>
    </span>
  ));
}

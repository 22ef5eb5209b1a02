// Something to count after a miss. Each tap counts one more, and the last is left to the child.
import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { Help } from "../messages";
import { Pointer } from "../scene/Pointer";
import { useEffects } from "../sound/hooks";
import { smallDice } from "./Dice";

const TEN = 10;

/** `label` gives the text for the nth thing to count, from 1, or nothing until it is counted. */
type Props = Help & { label: (nth: number) => string };

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);

/** How many things there are to count, and the number that each of them gets. */
function counting({ picture, start, rest }: Help): [number, (nth: number) => number] {
  if (picture === "array") return [start, (nth) => nth * total(rest)];
  if (picture === "count_up") return [total(rest) - start, (nth) => nth];
  return [total(rest), (nth) => start + nth];
}

export const helpPicture = (help: Help | null | undefined, look = "") =>
  help && <HelpPicture key={JSON.stringify(help)} help={help} look={look} />;

function HelpPicture({ help, look }: { help: Help; look: string }) {
  const { say, announce } = useView();
  const [counted, setCounted] = useState(0);
  const [last, numberOf] = counting(help);
  const text = (nth: number) => (nth < last || help.labelled ? String(numberOf(nth)) : "?");
  const label = (nth: number) => (nth <= counted || help.labelled ? text(nth) : "");
  const countNext = () => {
    const next = Math.min(counted + 1, last);
    setCounted(next);
    announce(text(next) === "?" ? say("and_then") : text(next));
  };
  useEffects({ pick: counted });
  const Picture = { count_on: CountOn, ten_frame: TenFrames, count_up: CountUp, array: Rows }[
    help.picture
  ];
  return (
    <div class={`ew-help ${look}`}>
      <button type="button" data-repeats onClick={countNext}>
        <span class="ew-spoken">{say("count_next")}</span>
        <span class={`ew-${help.picture}`} aria-hidden="true">
          <Picture {...help} label={label} />
        </span>
      </button>
      {!counted && !help.labelled && <Pointer at="help" />}
    </div>
  );
}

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

/** The second number fills up the first one's ten, and spills over into the next. */
function TenFrames({ start, rest, label }: Props) {
  const cell = (number: number) =>
    number <= start
      ? dot(0, number === start ? String(start) : "", "ew-given")
      : number <= start + total(rest) && dot(0, label(number - start));
  return [0, TEN].map((before) => (
    <span key={before}>
      {upTo(TEN).map((place) => (
        <span key={place}>{cell(before + place)}</span>
      ))}
    </span>
  ));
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

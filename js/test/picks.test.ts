import { h, render } from "preact";
import { expect, test } from "vitest";
import { ViewContext } from "../src/connection/view";
import { type Picks, usePicks } from "../src/parts/picks";
import { mockView } from "./mock-view";

function picking() {
  const { model, view } = mockView();
  let picks: Picks;
  const Dice = ({ roll, used }: { roll: string; used: number[] }) => {
    picks = usePicks(roll, used, ["+", "-"]);
    return null;
  };
  const draw = (roll: string, used: number[] = []) => {
    render(h(ViewContext.Provider, { value: view }, h(Dice, { roll, used })), view.el);
    return picks;
  };
  return { model, draw };
}

const asThrow = (dice: number[]) => ({ do: "throw" as const, dice });

test("taps pick and unpick in order, also before the next drawing", () => {
  const picks = picking().draw("first");
  for (const place of [2, 0, 1, 0]) picks.toggle(place);
  expect(picks.places).toEqual([2, 1]);
});

test("a used die is dropped, and a new roll drops all", () => {
  const { draw } = picking();
  draw("first").set([0, 1]);
  expect(draw("first", [0]).places).toEqual([1]);
  expect(draw("second").places).toEqual([]);
});

test.each([
  ["done", []],
  ["refused", [0, 2]],
] as const)("after a tap that is %s, the picks are %j", async (outcome, left) => {
  const { model, draw } = picking();
  const picks = draw("first");
  picks.set([0, 2]);
  const spent = picks.spend(asThrow);
  expect(model.requests.at(-1)?.command).toEqual(asThrow([0, 2]));
  model.reply(outcome);
  await spent;
  expect(picks.places).toEqual(left);
});

test("the same box again, while the first tap waits, is one tap", async () => {
  const { model, draw } = picking();
  const picks = draw("first");
  picks.set([0, 2]);
  const taps = [picks.spend(asThrow), picks.spend(asThrow)];
  model.reply("done");
  await Promise.all(taps);
  expect(model.requests.at(-1)?.command).toEqual(asThrow([0, 2]));
});

test("a die picked while a refusal is on its way is kept", async () => {
  const { model, draw } = picking();
  const picks = draw("first");
  picks.set([0]);
  const spent = picks.spend(asThrow);
  picks.toggle(1);
  model.reply("refused");
  await spent;
  expect(picks.places).toEqual([1]);
});

test("a sign is flipped, stays with its die, and comes back with a refusal", async () => {
  const { model, draw } = picking();
  const picks = draw("first");
  for (const place of [2, 0, 1]) picks.toggle(place);
  picks.flip?.(1);
  expect(picks.equation([4, 7, 9])).toEqual({ terms: [9, 4, 7], signs: ["+", "-"], answer: null });
  picks.toggle(0);
  const spent = picks.spend(asThrow);
  model.reply("refused");
  await spent;
  expect([picks.places, picks.signs]).toEqual([[2, 1], ["-"]]);
});

import { h, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, expect, test, vi } from "vitest";
import { ViewContext } from "../src/connection/view";
import { useComputer } from "../src/game/computer";
import type { MatchView } from "../src/messages";
import { mockView } from "./mock-view";

afterEach(() => vi.useRealTimers());

function watching() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const { model, view } = mockView();
  const root = document.createElement("div");
  let hurry: (() => void) | undefined;
  const Probe = ({ match }: { match: MatchView }) => {
    hurry = useComputer(match, false);
    return null;
  };
  const draw = (steps_left: number, main = "watch") => {
    const probe = h(Probe, { match: { main, turn: 1, steps_left } as MatchView });
    act(() => render(h(ViewContext.Provider, { value: view }, probe), root));
    return hurry;
  };
  return { model, draw };
}

test.each([1, 3, 7, 15])("a turn of %i steps takes three seconds", (steps) => {
  const { model, draw } = watching();
  const start = performance.now();
  for (let left = steps; left > 0; left--) {
    draw(left);
    while (model.commands.length <= steps - left) {
      vi.advanceTimersByTime(10);
    }
    model.reply();
  }
  expect(Math.abs(performance.now() - start - 3000)).toBeLessThan(50);
});

test("a tap hurries it, and only it", () => {
  const { model, draw } = watching();
  draw(5)?.();
  expect(model.commands).toEqual(["hurry"]);
  expect(draw(0, "roll")).toBeUndefined();
});

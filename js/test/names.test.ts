import { expect, test } from "vitest";
import type { State } from "../src/messages";
import { MockModel } from "./mock-model";
import { mockView } from "./mock-view";

const screen = { kind: "practice", climber: "owl" } as State["screen"];
const personal = (record: string, name: string) => ({
  personal: { record, names: [name], routes_by_name: [], refusal: null, warnings: [] },
});

test("the climber stands in until the name has come, and a name waits for its own screen", () => {
  const { model, view } = mockView(new MockModel({ screen }));
  const names = [view.nameOf(0)];
  for (const step of [
    () => model.tell(personal("w-1", "Ada")),
    () => model.tell(personal("w-2", "Emil")),
    () => model.push({ record: "w-2" }),
    () => model.push({ record: "w-3" }),
  ]) {
    step();
    names.push(view.nameOf(0));
  }
  expect(names).toEqual(["climber_owl", "Ada", "Ada", "Emil", "climber_owl"]);
});

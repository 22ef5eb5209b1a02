import { beforeEach, expect, test, vi } from "vitest";
import { MockModel } from "./mock-model";
import { mockView } from "./mock-view";

function shown(id: string, pageLoad: number, traits = {}) {
  vi.spyOn(performance, "timeOrigin", "get").mockReturnValue(pageLoad);
  return mockView(new MockModel({ id }, traits));
}

beforeEach(() => {
  sessionStorage.clear();
  shown("first", 1).view.set("language", "nb");
});

test("a choice comes back after every reload", () => {
  expect([2, 3].map((load) => shown(`w${load}`, load).model.get("language"))).toEqual(["nb", "nb"]);
});

test("a cell that is run again in the same page decides for itself", () => {
  expect(shown("second", 1).model.get("language")).toBe("en");
  shown("first", 2, { language: "nb" }); // JupyterLab, reloaded with its kernel alive.
  expect(shown("third", 2).model.get("language")).toBe("en");
});

test("unless it names no language", () => {
  expect(shown("second", 1, { _any_language: true }).model.get("language")).toBe("nb");
});

test.each([{ locked: true }, { hints: "ask" }])("a widget with %j is left as it is", (traits) => {
  expect(shown("second", 2, traits).model.get("language")).toBe("en");
});

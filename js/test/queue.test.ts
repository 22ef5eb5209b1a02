import { beforeEach, expect, test, vi } from "vitest";
import { mockView } from "./mock-view";

beforeEach(() => void vi.useFakeTimers());

test("a command waits for the reply before it, and builds on that revision", async () => {
  const { model, view } = mockView();
  const replies = Promise.all([view.send({ do: "roll" }), view.send({ do: "undo" })]);
  expect(model.commands).toEqual(["roll"]);
  model.reply();
  expect(model.requests.at(-1)).toMatchObject({ revision: 2, command: { do: "undo" } });
  model.reply();
  expect((await replies).map((reply) => reply?.revision)).toEqual([2, 3]);
});

test("tapping again while waiting means it once", async () => {
  const { model, view } = mockView();
  view.send({ do: "undo" });
  expect(await view.send({ do: "undo" })).toBeNull();
  model.reply();
  expect(model.commands).toEqual(["undo"]);
});

test("a stale reply drops what was queued behind it", async () => {
  const { model, view } = mockView();
  view.send({ do: "roll" });
  const later = view.send({ do: "undo" });
  model.reply("stale");
  expect([await later, model.commands]).toEqual([null, ["roll"]]);
});

test("another view's reply is not ours", () => {
  const { model, view } = mockView();
  view.send({ do: "roll" });
  view.send({ do: "undo" });
  model.push({ reply: { view: "other", id: 99, revision: 2, outcome: "done", note: null } });
  expect(model.commands).toEqual(["roll"]);
});

test("silence is shown, and a lost command does not block the next", async () => {
  const { model, view } = mockView();
  const lost = view.send({ do: "roll" });
  vi.advanceTimersByTime(1000);
  expect(view.queue.status).toBe("waiting");
  vi.advanceTimersByTime(8000);
  expect(view.queue.status).toBe("silent");
  model.reply();
  view.send({ do: "undo" });
  expect([await lost, view.queue.status, model.commands]).toEqual([null, "live", ["roll", "undo"]]);
});

test("a kernel that is gone stops the queue at once", async () => {
  const { model, view } = mockView();
  model.isDead = true;
  expect([await view.send({ do: "roll" }), view.queue.status]).toEqual([null, "stopped"]);
});

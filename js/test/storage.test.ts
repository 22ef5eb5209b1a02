import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { CopyUpdate } from "../src/messages";
import { LiveCopy } from "../src/storage/live-copy";
import { forget, storedCopies } from "../src/storage/stored-copies";
import { copyUpdate, MockModel } from "./mock-model";

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});
afterEach(() => void vi.unstubAllGlobals());

const texts = () => storedCopies().map((copy) => copy.text);

function widget(first: CopyUpdate | null = null) {
  const model = new MockModel();
  const live = new LiveCopy(model.asModel);
  model.tell({ copy: first });
  const push = (copy: CopyUpdate) => {
    model.tell({ copy });
    vi.advanceTimersByTime(1);
  };
  return { model, live, push };
}

/** Storage that holds so many characters, and counts those that are written. */
function limitedStorage(room: number) {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (Object.values({ ...items, [key]: text }).join("").length > room) throw new Error("Full");
      items[key] = text;
      counter.written += text.length;
    },
  });
  const counter = { written: 0 };
  vi.stubGlobal("localStorage", items);
  return counter;
}

test("edits and undo add up, across chunks, and a tap writes little", () => {
  const counter = limitedStorage(Infinity);
  const lines = Array.from({ length: 5001 }, (_, line) => `line ${line}`);
  const { live, push } = widget();
  push(copyUpdate(null, 0, lines));
  counter.written = 0;
  push(copyUpdate(1, 4998, ["new"]));
  const text = [...lines.slice(0, 4998), "new"].join();
  expect([live.text, texts()]).toEqual([text, [text]]);
  expect(counter.written).toBeLessThan(text.length / 20);
});

test("a missed update is never papered over: the whole file is asked for, once", async () => {
  const { model, live, push } = widget(copyUpdate(null, 0, ["a"]));
  push(copyUpdate(2, 2, ["c"]));
  push(copyUpdate(3, 3, ["d"]));
  expect([model.commands, texts()]).toEqual([["copy"], []]);
  const file = live.file();
  push(copyUpdate(null, 0, ["a", "b", "c", "d"], { serial: 5 }));
  expect([(await file).text, texts()]).toEqual(["a,b,c,d", ["a,b,c,d"]]);
});

test("a board that is only shown, or only laid out by a cell, stores nothing", () => {
  widget(copyUpdate(null, 0, ["a"])).push(copyUpdate(1, 1, [], { serial: 1 }));
  widget().push(copyUpdate(null, 0, ["b"], { played: false, untouched: true }));
  expect(texts()).toEqual([]);
});

test("a change of hints is stored without a move", () => {
  widget(copyUpdate(null, 0, ["a"])).model.set("hints", "ask");
  vi.advanceTimersByTime(1);
  expect(storedCopies()[0]?.settings?.hints).toBe("ask");
});

test("a game that is continued takes the place of its copy, also of a first-version one", () => {
  const old = { id: "x-1", game: "everest", players: ["Ada"], file_name: "a.json", time: 1 };
  localStorage.setItem("everest-widget:x-1", JSON.stringify({ ...old, text: "a,b" }));
  expect(texts()).toEqual(["a,b"]);
  widget(copyUpdate(null, 0, ["a", "b"])).push(copyUpdate(1, 2, ["c"]));
  expect(texts()).toEqual(["a,b,c"]);
});

test("also when Python has written an opened copy anew, in today's format", () => {
  const old = { id: "x-1", game: "everest", players: ["Ada"], file_name: "a.json", time: 1 };
  localStorage.setItem("everest-widget:x-1", JSON.stringify({ ...old, text: "version 1" }));
  const { live, push } = widget();
  live.replaces("version 1");
  push(copyUpdate(null, 0, ["version 2"]));
  expect(texts()).toEqual(["version 2"]);
});

test("finished games do not push unfinished ones out, and forgetting leaves nothing", () => {
  const { push } = widget();
  for (let n = 0; n < 30; n++)
    push(copyUpdate(null, 0, [`${n}`], { id: `w-${n}`, finished: n > 0 }));
  expect(texts()).toEqual([...Array.from({ length: 12 }, (_, n) => `${29 - n}`), "0"]);
  for (const { id } of storedCopies()) forget(id);
  expect(localStorage.length).toBe(0);
});

test("when storage is full, a finished game makes room before an older unfinished one", () => {
  limitedStorage(3000);
  const { push } = widget();
  for (const id of ["old", "won", "new"]) {
    push(copyUpdate(null, 0, [id.repeat(333)], { id, finished: id === "won" }));
  }
  expect(storedCopies().map(({ id }) => id)).toEqual(["new", "old"]);
});

test("a file that can never fit costs no other copy its place", () => {
  limitedStorage(3000);
  const { push } = widget();
  push(copyUpdate(null, 0, ["small"], { id: "small" }));
  push(copyUpdate(null, 0, ["x".repeat(5000)], { id: "huge" }));
  expect(texts()).toEqual(["small"]);
});

test("without storage, the file can still be downloaded", async () => {
  vi.stubGlobal("localStorage", undefined);
  const { live, push } = widget();
  push(copyUpdate(null, 0, ["a"]));
  expect([(await live.file()).text, texts()]).toEqual(["a", []]);
});

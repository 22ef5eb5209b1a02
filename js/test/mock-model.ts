import type { Model } from "../src/connection/model";
import type { CopyUpdate, Message, Outcome, Request, State } from "../src/messages";

const WORDS = { language: "en", locales: ["en"], sentences: {}, languages: [] };

type Listener = (message?: unknown) => void;

/** Stands in for Python: it records requests, and the test decides what comes back. */
export class MockModel {
  requests: Request[] = [];
  isDead = false;
  state: State;
  #traits: Record<string, unknown>;
  #listeners: [string, Listener][] = [];

  constructor(state: Partial<State> = {}, traits: Record<string, unknown> = {}) {
    const screen = { kind: "game", may_start: true, set_up: null, match: null } as const;
    this.state = { id: "w", record: "w-1", revision: 1, reply: null, screen, ...state };
    this.#traits = { language: "en", hints: "all", _words: WORDS, ...traits };
  }

  get asModel(): Model {
    return this as unknown as Model;
  }

  /** What was asked for, apart from hellos. */
  get commands(): string[] {
    return this.requests.map(({ command }) => command.do).filter((name) => name !== "hello");
  }

  get = (name: string) => (name === "_state" ? this.state : this.#traits[name]);
  on = (event: string, listener: Listener) => {
    this.#listeners.push([event, listener]);
  };
  off = () => {};
  save_changes = () => {};

  set = (name: string, value: unknown) => {
    this.#traits[name] = value;
    for (const [event, listener] of this.#listeners) if (event === `change:${name}`) listener();
  };

  send = (request: Request) => {
    if (this.isDead) throw new Error("No kernel");
    this.requests.push(request);
  };

  push(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.set("_state", this.state);
  }

  tell(message: Message): void {
    for (const [event, listener] of this.#listeners) if (event === "msg:custom") listener(message);
  }

  /** Answers the latest request. */
  reply(outcome: Outcome = "done"): void {
    const { view, id, command } = this.requests.at(-1) as Request;
    const revision = this.state.revision + Number(outcome === "done" && command.do !== "hello");
    this.push({ revision, reply: { view, id, revision, outcome } });
  }
}

/** An update of a file with one section, whose lines are joined with commas. */
export function copyUpdate(
  base: number | null,
  keep: number,
  add: string[],
  rest = {},
): CopyUpdate {
  return {
    ...{ id: "w-1", base, serial: (base ?? 0) + 1, edits: [{ section: 0, keep, add }] },
    ...{ separator: ",", game: "everest", players: ["Ada"], file_name: "everest-Ada.json" },
    ...{ title: "everest game", progress: { key: "copy_turn", values: { number: 1 } } },
    ...{ played: true, finished: false, download_only: false, untouched: false, ...rest },
  };
}

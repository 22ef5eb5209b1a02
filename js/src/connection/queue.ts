import type { Command, Receipt, Request } from "../messages";

export type Status = "live" | "waiting" | "silent" | "stopped" | "picture";

type RequestOf<C> = Omit<Request, "command"> & { command: C | { do: "hello" } };

interface Pending<C> {
  command: C;
  buffers: ArrayBuffer[];
  done: (reply: Receipt | null) => void;
  id?: number;
}

const WAITING_MS = 1000;
const SILENT_MS = 8000;
const LONGEST_PAUSE_MS = 30_000;

/**
 * Takes commands to Python one at a time, and notices when Python doesn't answer.
 *
 * A command names the revision that it builds on, so a later one waits for the reply before it.
 */
export class CommandQueue<C = Command> {
  status: Status = "live";
  // Not crypto.randomUUID: a page served over plain http, as in a classroom, doesn't have it.
  readonly name = Math.random().toString(36).slice(2);
  #pending: Pending<C>[] = [];
  #lastId = 0;
  #lastHeard = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #watching = false;

  constructor(
    private post: (request: RequestOf<C>, buffers: ArrayBuffer[]) => void,
    private revision: () => number,
    private onStatus: () => void,
  ) {}

  /** Resolves with null if no reply will come. */
  send(command: C, buffers: ArrayBuffer[] = []): Promise<Receipt | null> {
    return new Promise((done) => {
      // A child who taps again because nothing happened means it once.
      const text = JSON.stringify(command);
      if (this.#pending.some((each) => JSON.stringify(each.command) === text)) {
        done(null);
      } else if (this.#pending.push({ command, buffers, done }) === 1) {
        this.#sendFirst(this.revision());
      }
    });
  }

  /** Asks if Python is there. It sends its state again if ours is old. */
  hello(): void {
    if (this.status !== "picture") this.#post({ do: "hello" }, this.revision(), []);
  }

  receive(reply: Receipt | null): void {
    if (reply?.view !== this.name || reply.id <= this.#lastHeard) return;
    this.#lastHeard = reply.id;
    const first = this.#pending[0];
    if (first?.id !== undefined && reply.id < first.id) return;
    this.stop();
    this.#setStatus("live");
    if (!first) return;
    if (reply.id === first.id) this.#pending.shift()?.done(reply);
    // Replies come in order, so one to a later hello means that the command's was lost.
    if (reply.id !== first.id || reply.outcome === "stale") this.#dropAll();
    if (this.#pending.length) this.#sendFirst(reply.revision);
    // In a pause, a hello has Python redraw its fallback picture, which would slow a tap.
    else this.#timer = setTimeout(() => this.hello(), WAITING_MS);
  }

  /** No reply will come, and `why` is the status that says so. */
  end(why: Status): void {
    this.stop();
    this.#dropAll();
    this.#setStatus(why);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#watching = false;
  }

  #sendFirst(revision: number): void {
    const first = this.#pending[0];
    if (first) first.id = this.#post(first.command, revision, first.buffers);
  }

  #post(command: RequestOf<C>["command"], revision: number, buffers: ArrayBuffer[]): number {
    const id = ++this.#lastId;
    if (!this.#watching) this.#watch(0, WAITING_MS);
    try {
      this.post({ view: this.name, id, revision, command }, buffers);
    } catch {
      this.end("stopped");
    }
    return id;
  }

  #watch(waited: number, pause: number): void {
    clearTimeout(this.#timer);
    this.#watching = true;
    this.#timer = setTimeout(() => {
      const total = waited + pause;
      if (this.status !== "stopped") this.#setStatus(total < SILENT_MS ? "waiting" : "silent");
      this.#watch(total, Math.min(total, LONGEST_PAUSE_MS));
      this.hello();
    }, pause);
  }

  #dropAll(): void {
    for (const each of this.#pending.splice(0)) each.done(null);
  }

  #setStatus(status: Status): void {
    if (status === this.status) return;
    this.status = status;
    // Later, since the first hello is sent while the view is still being built.
    queueMicrotask(this.onStatus);
  }
}

// The socket to the server. It reconnects by itself, and no message is lost or sent twice.
import type { Ending, Update } from "../messages";
import { isHello, type Outgoing, type PageModel } from "./model";
import { randomName } from "./table-name";

/** What a page says first on each socket, besides its `load` and `attempt`. */
type Greeting = () => { fields: object; file?: Uint8Array };

export function socketUrl(path: string): URL {
  const url = new URL(`${path}${location.search}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return url;
}

/** Joins a message and its file. A socket would send a Blob later, and so out of order. */
export function withFile(message: object, file?: ArrayBuffer | Uint8Array) {
  const text = JSON.stringify(message);
  if (!file) return text;
  const head = new TextEncoder().encode(`${text}\n`);
  const whole = new Uint8Array(head.length + file.byteLength);
  whole.set(head);
  whole.set(new Uint8Array(file), head.length);
  return whole;
}

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const PATIENCE_MS = 4000; // A socket that is dead can look open for minutes.
const SLOWEST_BYTES_PER_MS = 20;

export class ServerSocket {
  #socket: WebSocket | null = null;
  #load = randomName();
  #attempt = 0;
  #hasJoined = false;
  #failures = 0;
  #isResting = false;
  #isStopped = false;
  // Runs until we give up on a socket, or until we reconnect.
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private model: PageModel,
    private path: string,
    private greeting: Greeting,
    private onUpdate: (update: Update) => void,
    private onBreak: (why: Ending | "") => void,
  ) {
    model.post = (outgoing) => this.#post(outgoing);
    addEventListener("online", () => this.#socket || this.#isResting || this.#connect());
    this.#connect();
  }

  /** Never reconnect again. */
  stop(): void {
    this.#isStopped = true;
  }

  #post(outgoing: Outgoing): void {
    const { message, file } = outgoing;
    if (this.#isResting && isHello(outgoing)) this.model.answerHello(outgoing);
    else if (this.#isResting) this.#connect();
    else if (this.#socket?.readyState === WebSocket.OPEN) this.#send(message, file);
  }

  #connect(): void {
    if (this.#isStopped) return;
    const socket = new WebSocket(socketUrl(this.path));
    [this.#socket, this.#isResting, this.#hasJoined] = [socket, false, false];
    const attempt = ++this.#attempt;
    this.#expectAnswer();
    socket.onopen = () => {
      const { fields, file } = this.greeting();
      this.#send({ type: "join", load: this.#load, attempt, ...fields }, file);
      for (const { message, file } of this.model.unconfirmed) this.#send(message, file);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ reason }) => this.#broke(reason as Ending | "");
  }

  #send(message: object, file?: ArrayBuffer | Uint8Array): void {
    this.#socket?.send(withFile(message, file));
    if (file || this.#timer === undefined) this.#expectAnswer(file?.byteLength);
  }

  #receive(update: Update): void {
    this.#failures = 0;
    this.#hasJoined = true;
    this.#stopTimer();
    this.onUpdate(update);
    if (this.model.unconfirmed.length && this.#timer === undefined) this.#expectAnswer();
  }

  #broke(why: Ending | ""): void {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#stopTimer();
    // Drop a message that the server rejects, or resending it would close every new socket.
    if (why === "bad_message" && this.#hasJoined) this.model.unconfirmed.shift();
    this.#isResting = why === "idle" && this.model.unconfirmed.every(isHello);
    if (this.#isResting) {
      for (const hello of this.model.unconfirmed) this.model.answerHello(hello);
      return;
    }
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    // At random, so that a whole class doesn't come back in the same instant.
    this.#timer = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
    this.onBreak(why);
  }

  #expectAnswer(copyBytes = 0): void {
    const files = this.model.unconfirmed.map(({ file }) => file?.byteLength ?? 0);
    const bytes = files.reduce((sum, size) => sum + size, copyBytes);
    clearTimeout(this.#timer);
    const patience = PATIENCE_MS * Math.min(1 + this.#failures / 2, 3);
    this.#timer = setTimeout(() => this.#broke(""), patience + bytes / SLOWEST_BYTES_PER_MS);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

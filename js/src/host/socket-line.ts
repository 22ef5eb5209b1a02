// The line to `everest-widget play`. It mends itself, and loses and doubles nothing.
import type { Chosen, Ending, Join, Resume, State, Update } from "../messages";
import { FileText } from "../storage/file-text";
import { isHello, type Outgoing, type PageModel } from "./model";
import { newTableName, randomName, tableNames } from "./table-name";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const PATIENCE_MS = 4000; // A socket that is dead can look open for minutes.
const SLOWEST_BYTES_PER_MS = 20;

export class SocketLine {
  #socket: WebSocket | null = null;
  #names = tableNames();
  #copy = new FileText();
  #load = randomName();
  #attempt = 0;
  #hasJoined = false;
  #failures = 0;
  #isResting = false;
  #timer: ReturnType<typeof setTimeout> | undefined; // Until we give up on a socket, or try anew.

  constructor(
    private model: PageModel,
    private onUpdate: (update: Update) => void,
    private onBreak: (why: Ending | "") => void,
  ) {
    model.post = (outgoing) => this.#post(outgoing);
    addEventListener("online", () => this.#socket || this.#isResting || this.#connect());
    this.#connect();
  }

  #post(outgoing: Outgoing): void {
    const { message, file } = outgoing;
    if (this.#isResting && isHello(outgoing)) this.model.answerHello(outgoing);
    else if (this.#isResting) this.#connect();
    else if (this.#socket?.readyState === WebSocket.OPEN) this.#send(message, file);
  }

  #connect(): void {
    const url = new URL(`socket${location.search}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    [this.#socket, this.#isResting, this.#hasJoined] = [socket, false, false];
    const attempt = ++this.#attempt;
    this.#expectAnswer();
    socket.onopen = () => {
      const join: Join = {
        type: "join",
        ...this.#names,
        load: this.#load,
        attempt,
        resume: this.#resume(),
      };
      const copy = this.#copy.text;
      this.#send(join, copy === undefined ? undefined : new TextEncoder().encode(copy));
      for (const { message, file } of this.model.unconfirmed) this.#send(message, file);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ reason }) => this.#broke(reason as Ending | "");
  }

  /** The socket would send a Blob later, and so out of turn. */
  #send(message: object, file?: ArrayBuffer | Uint8Array): void {
    const text = JSON.stringify(message);
    if (file) {
      const head = new TextEncoder().encode(`${text}\n`);
      const whole = new Uint8Array(head.length + file.byteLength);
      whole.set(head);
      whole.set(new Uint8Array(file), head.length);
      this.#socket?.send(whole);
    } else {
      this.#socket?.send(text);
    }
    if (file || this.#timer === undefined) this.#expectAnswer(file?.byteLength);
  }

  #receive(update: Update): void {
    this.#failures = 0;
    this.#hasJoined = true;
    this.#stopTimer();
    this.#copy.apply((JSON.parse(String(update.traits._state)) as State).copy);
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
    if (why === "moved") this.#names = { table: newTableName(), leaves: this.#names.table };
    // Sent again, a message that the server won't take would end every socket.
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

  #resume(): Resume | undefined {
    const { model } = this;
    if (!model.get("_state")) return undefined;
    const { revision, screen }: State = JSON.parse(String(model.get("_state")));
    const match = screen.kind === "game" ? screen.match : null;
    const names: (keyof Chosen)[] = ["language", "hints", "real_dice", "sound"];
    return {
      received: model.received,
      revision,
      used: match?.used ?? [],
      revealed: model.get("hints") === "reveal" ? (match?.hints?.lines.length ?? 0) : 0,
      reviewing: Boolean(match?.review),
      settings: Object.fromEntries(names.map((name) => [name, model.get(name)])),
    };
  }
}

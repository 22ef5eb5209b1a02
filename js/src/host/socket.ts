// The socket to the server. After a break it joins again, and repeats what was not answered.
import ReconnectingWebSocket from "partysocket/ws";
import type { Ending, Join, Update } from "../messages";
import { isIdle, type Outgoing, type PageModel } from "./model";

/** What differs between a visitor's page, a pupil's and a teacher's. */
export interface Session {
  /** The first message on each socket. */
  join: () => { join: Join; file?: Uint8Array };
  onUpdate?: (update: Update) => void;
  /** True if the page should never try again. */
  onBreak: (why: Ending) => boolean;
}

const PATIENCE_MS = 4000; // A socket that is dead can look open for minutes.
const SLOWEST_BYTES_PER_MS = 20;

export function connect(model: PageModel, session: Session, onUpdate: (update: Update) => void) {
  const url = new URL(`socket${location.search}`, location.href);
  const socket = new ReconnectingWebSocket(url.href.replace("http", "ws"), null, {
    // At random, so that a whole class doesn't come back in the same instant.
    minReconnectionDelay: 125 + 125 * Math.random(),
    maxReconnectionDelay: 1500 + 1500 * Math.random(),
    reconnectionDelayGrowFactor: 2,
    connectionTimeout: 2 * PATIENCE_MS,
    maxEnqueuedMessages: 0,
    shouldReconnectOnClose: ({ reason }) => broke(reason as Ending),
  });
  let [hasJoined, isResting, isOver] = [false, false, false];
  let silences = 0; // In a row.
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(message: object, file?: ArrayBuffer | Uint8Array): void {
    if (!socket.send(withFile(message, file)) || (timer && !file)) return;
    expectAnswer(file?.byteLength);
  }

  function expectAnswer(newBytes = 0): void {
    const bytes = model.unconfirmed.reduce((sum, { file }) => sum + (file?.byteLength ?? 0), 0);
    const patience = PATIENCE_MS * Math.min(1 + silences / 2, 3);
    const giveUp = () => {
      silences++;
      socket.reconnect();
    };
    clearTimeout(timer);
    timer = setTimeout(giveUp, patience + Math.max(bytes, newBytes) / SLOWEST_BYTES_PER_MS);
  }

  function stopTimer(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  /** Whether to try again now. */
  function broke(why: Ending): boolean {
    stopTimer();
    // Drop a message that the server rejects, or sending it again would close every new socket.
    if (why === "bad_message" && hasJoined) model.unconfirmed.shift();
    hasJoined = false;
    isResting = why === "idle" && model.unconfirmed.every(isIdle);
    if (isResting) for (const hello of model.unconfirmed) model.answerHello(hello);
    else isOver ||= session.onBreak(why);
    // The board then says hello, and shows that it is offline, as when a kernel stops.
    if (!isResting) queueMicrotask(() => model.emit("comm_live_update"));
    return !(isResting || isOver);
  }

  socket.onopen = () => {
    const { join, file } = session.join();
    send(join, file);
    for (const { request, file } of model.unconfirmed) send(request, file);
  };
  socket.onmessage = ({ data }) => {
    [hasJoined, silences] = [true, 0];
    stopTimer();
    const update: Update = JSON.parse(data);
    session.onUpdate?.(update);
    onUpdate(update);
    if (model.unconfirmed.length && !timer) expectAnswer();
  };
  model.post = (outgoing: Outgoing) => {
    if (isOver) return;
    if (!isResting) return send(outgoing.request, outgoing.file);
    if (isIdle(outgoing)) return model.answerHello(outgoing);
    isResting = false;
    socket.reconnect();
  };
}

/** Joins a message and its file. A socket would send a Blob later, and so out of order. */
function withFile(message: object, file?: ArrayBuffer | Uint8Array) {
  const text = JSON.stringify(message);
  if (!file) return text;
  const head = new TextEncoder().encode(`${text}\n`);
  const whole = new Uint8Array(head.length + file.byteLength);
  whole.set(head);
  whole.set(new Uint8Array(file), head.length);
  return whole;
}

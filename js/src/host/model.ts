// The model that an anywidget module expects, with a socket or a worker in place of Jupyter.
import type { Choose, Chosen, Message, Request, Send, State, Update } from "../messages";

export interface Outgoing {
  message: Send | Choose;
  file?: ArrayBuffer;
}

type Listener = (message?: unknown) => void;

export const isHello = ({ message }: Outgoing) =>
  message.type === "send" && message.request.command.do === "hello";

export class Emitter {
  #listeners = new Map<string, Set<Listener>>();

  on(event: string, listener: Listener): void {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  off(event: string, listener: Listener): void {
    this.#listeners.get(event)?.delete(listener);
  }

  emit(event: string, message?: unknown): void {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) listener(message);
  }
}

export class PageModel extends Emitter {
  /** What Python has not confirmed, oldest first. It is sent again after a break. */
  unconfirmed: Outgoing[] = [];
  received = 0;
  /** Set by the socket or the worker. */
  post: (outgoing: Outgoing) => void = () => {};
  #traits: Record<string, unknown> = {};
  #message: Message | undefined;
  #chosen: Chosen = {};
  #lastNumber = 0;

  get(name: string): unknown {
    return this.#traits[name];
  }

  get state(): State | undefined {
    return this.#traits._state as State | undefined;
  }

  /** Replays the last message to a new listener, since the module may load after it came. */
  override on(event: string, listener: Listener): void {
    super.on(event, listener);
    if (event === "msg:custom" && this.#message) listener(this.#message);
  }

  set(name: string, value: unknown): void {
    this.#chosen = { ...this.#chosen, [name]: value };
    this.show({ [name]: value });
  }

  save_changes(): void {
    this.#queue({
      message: { type: "choose", number: ++this.#lastNumber, settings: this.#chosen },
    });
    this.#chosen = {};
  }

  send(request: Request, _callbacks?: unknown, buffers: ArrayBuffer[] = []): void {
    this.#queue({
      message: { type: "send", number: ++this.#lastNumber, request },
      file: buffers[0],
    });
  }

  update({ received, traits, message }: Update): void {
    this.received = received;
    this.unconfirmed = this.unconfirmed.filter(({ message }) => message.number > received);
    // A setting that is still on its way is newer than Python's.
    const onItsWay = this.unconfirmed.map(
      ({ message }) => "settings" in message && message.settings,
    );
    this.tell(message);
    this.show(Object.assign({}, traits, ...onItsWay));
  }

  /** Answers a hello for Python, so that the board doesn't show "waiting" with no tap pending. */
  answerHello({ message }: Outgoing): void {
    if (message.type !== "send") return;
    const { view, id, revision } = message.request;
    queueMicrotask(() => this.showState({ reply: { view, id, revision, outcome: "done" } }));
  }

  showState(change: Partial<State>): void {
    this.show({ _state: { ...this.state, ...change } });
  }

  /** Hand the module a message from Python. */
  tell(message: Message): void {
    this.#message = message;
    this.emit("msg:custom", message);
  }

  /** Change traits in this page only. */
  show(traits: Record<string, unknown>): void {
    const isNew = (name: string) => JSON.stringify(traits[name]) !== JSON.stringify(this.get(name));
    const changed = Object.keys(traits).filter(isNew);
    Object.assign(this.#traits, traits);
    for (const name of changed) this.emit(`change:${name}`);
  }

  #queue(outgoing: Outgoing): void {
    // A view keeps saying hello while it waits, and the last one is enough.
    if (isHello(outgoing)) this.unconfirmed = this.unconfirmed.filter((each) => !isHello(each));
    this.unconfirmed.push(outgoing);
    this.post(outgoing);
  }
}

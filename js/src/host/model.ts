// The model that an anywidget module expects, with a socket or a worker in place of Jupyter.
import type { Chosen, Message, PageRequest, Request, State, Update } from "../messages";

export interface Outgoing {
  request: PageRequest;
  file?: ArrayBuffer;
}

type Listener = (message?: unknown) => void;

export const isHello = ({ request }: Outgoing) => request.command.do === "hello";

export const isIdle = (outgoing: Outgoing) => isHello(outgoing) && !outgoing.request.settings;

export class PageModel {
  /** What Python has not answered, oldest first. It is sent again after a break. */
  unconfirmed: Outgoing[] = [];
  /** Set by the socket or the worker. */
  post: (outgoing: Outgoing) => void = () => {};
  #listeners = new Map<string, Set<Listener>>();
  #traits: Record<string, unknown> = {};
  #message: Message | undefined;
  /** The settings that Python has not confirmed. They go with every request. */
  #chosen: Chosen | undefined;

  get(name: string): unknown {
    return this.#traits[name];
  }

  get state(): State | undefined {
    return this.#traits._state as State | undefined;
  }

  /** A board's module may load after its names came, so a new listener gets them again. */
  on(event: string, listener: Listener): void {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
    if (event === "msg:custom" && this.#message?.personal) listener(this.#message);
  }

  off(event: string, listener: Listener): void {
    this.#listeners.get(event)?.delete(listener);
  }

  emit(event: string, message?: unknown): void {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) listener(message);
  }

  set(name: string, value: unknown): void {
    this.#chosen = { ...this.#chosen, [name]: value };
    this.show({ [name]: value });
  }

  /** A view says hello after it has set something, and that takes the setting along. */
  save_changes(): void {}

  send(request: Request, _callbacks?: unknown, [file]: ArrayBuffer[] = []): void {
    const outgoing = { request: { ...request, settings: this.#chosen }, file };
    // A view keeps saying hello while it waits, and the last one is enough.
    const isReplaced = (each: Outgoing) => isHello(each) && each.request.view === request.view;
    if (isHello(outgoing)) this.unconfirmed = this.unconfirmed.filter((each) => !isReplaced(each));
    this.unconfirmed.push(outgoing);
    this.post(outgoing);
  }

  update({ reply, traits, message }: Update): void {
    const isAnswered = ({ request }: Outgoing) =>
      request.view === reply?.view && request.id <= reply.id;
    const answered = this.unconfirmed.filter(isAnswered);
    if (answered.some(({ request }) => request.settings === this.#chosen)) this.#chosen = undefined;
    this.unconfirmed = this.unconfirmed.filter((each) => !isAnswered(each));
    // The teacher's screen is all in the message, and must be drawn in the new words.
    if (!traits._state) this.show(traits);
    this.tell(message);
    this.show({ ...traits, ...this.#chosen });
  }

  /** Answers a hello for Python, so that the board doesn't show "waiting" with no tap pending. */
  answerHello({ request: { view, id, revision } }: Outgoing): void {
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
}

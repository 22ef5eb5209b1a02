import type { State } from "../messages";
import { Language } from "../words";
import type { Model } from "./model";
import { CommandQueue } from "./queue";
import { onState } from "./state-messages";

/** The last state that Python sent, for all the views of one widget. */
export class LatestState {
  /** Undefined only until the first has come. */
  state!: State;
  #listeners = new Set<() => void>();

  constructor(private model: Model) {
    const keep = (state: State) => {
      this.state = state;
      for (const listener of [...this.#listeners]) listener();
    };
    model.on("msg:custom", onState(keep));
  }

  follow(listener: () => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  whenKnown(start: () => void, signal?: AbortSignal): void {
    const once = () => this.#listeners.delete(once) && start();
    if (this.state) start();
    else this.follow(once, signal);
  }

  /** What Python sent before the page was loaded is gone. Till it answers, `el` says so. */
  askIfUnknown(el: HTMLElement, signal: AbortSignal): void {
    if (this.state) return;
    const language = new Language(JSON.parse(this.model.get("_words")));
    const queue = new CommandQueue(
      (request) => this.model.send(request),
      () => 0,
      () => queue.status === "live" || this.state || el.replaceChildren(language.say(queue.status)),
    );
    signal.addEventListener("abort", () => queue.stop());
    this.whenKnown(() => {
      queue.stop();
      el.replaceChildren();
    }, signal);
    queue.send({ do: "copy" });
  }
}

import type { AnyModel } from "@anywidget/types";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command, Copy, HintLevel, Line, Note, Reply, State } from "../messages";
import { type Key, listed, sentence, type Values } from "../words";
import { Courier } from "./courier";

/** A widget has those of the settings that mean something to it. */
export interface Settings {
  language: string;
  hints?: HintLevel;
  real_dice?: boolean;
  locked?: boolean;
  dice?: number[];
}

export interface Traits extends Settings {
  _state: string;
  _copy?: Copy | null;
  _example?: Line[];
}

const SETTINGS = ["language", "hints", "real_dice", "locked", "dice"];

/** One drawing of a widget: its traits, its words, and what Python has answered it. */
export class View {
  readonly courier: Courier;
  state: State;
  #refusal: Reply | null = null;
  #aside = { text: "", revision: 0 };

  constructor(
    readonly model: AnyModel<Traits>,
    readonly el: HTMLElement,
    readonly signal: AbortSignal,
    private draw: () => void,
  ) {
    this.state = JSON.parse(model.get("_state"));
    this.courier = new Courier(
      (request, buffers) => model.send(request, undefined, buffers),
      () => this.state.revision,
      draw,
    );
    const hello = () => this.courier.hello();
    for (const name of SETTINGS) this.on(`change:${name}`, draw);
    this.on("change:_state", () => {
      this.state = JSON.parse(model.get("_state"));
      draw();
      this.courier.receive(this.state.reply);
    });
    // The kernel has gone or come back, or a lid has opened: look now, not at the next tap.
    this.on("comm_live_update", hello);
    document.addEventListener("visibilitychange", () => document.hidden || hello(), { signal });
    signal.addEventListener("abort", () => this.courier.stop());
    hello();
  }

  /** Listens to the model for as long as this view is on the page. */
  on<A extends unknown[]>(event: string, listener: (...args: A) => void): void {
    const callback = listener as () => void;
    this.model.on(event, callback);
    this.signal.addEventListener("abort", () => this.model.off(event, callback));
  }

  /** Why the last command was refused, for as long as the board stays as it was. */
  get mistake(): Reply | null {
    return this.#refusal?.revision === this.state.revision ? this.#refusal : null;
  }

  /** What to read out instead of the screen, until the board next changes. */
  get announced(): string {
    if (this.mistake?.note) return this.word(this.mistake.note);
    return this.#aside.revision === this.state.revision ? this.#aside.text : "";
  }

  announce = (text: string): void => {
    this.#aside = { text, revision: this.state.revision };
    this.draw();
  };

  forgetMistake = (): void => {
    if (!this.#refusal) return;
    this.#refusal = null;
    this.draw();
  };

  send = async (command: Command, buffers?: ArrayBuffer[]): Promise<Reply | null> => {
    const reply = await this.courier.send(command, buffers);
    if (reply && (reply.note || this.#refusal)) {
      this.#refusal = reply.note ? reply : null;
      this.draw();
    }
    return reply;
  };

  set = <K extends keyof Settings>(name: K, value: Traits[K]): void => {
    this.model.set(name, value);
    try {
      this.model.save_changes();
    } finally {
      this.courier.hello(); // A setting gets no reply of its own.
    }
  };

  say = (key: Key, values: Values = {}): string => this.word({ key, values });

  word = (note: Note): string => sentence(this.model.get("language"), note);

  list = (items: unknown[]): string => listed(this.model.get("language"), items, "conjunction");
}

export const ViewContext = createContext<View | null>(null);

export function useView(): View {
  return useContext(ViewContext) as View;
}

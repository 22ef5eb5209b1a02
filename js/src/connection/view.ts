import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type {
  BoardKey,
  Classmate,
  Command,
  Note,
  Personal,
  Receipt,
  Reply,
  State,
} from "../messages";
import { wakeAudio } from "../sound/effects";
import { wakeSpeech } from "../sound/speech";
import type { ChosenSettings } from "../storage/chosen-settings";
import type { LiveCopy } from "../storage/live-copy";
import { Language, type Values } from "../words";
import type { Model, Settings, Traits } from "./model";
import type { LatestPersonal } from "./personal";
import { isPicture } from "./picture";
import { CommandQueue } from "./queue";

/** What the browser keeps for a widget. All its views share it. */
export interface WidgetStorage {
  personal: LatestPersonal;
  /** The hint panel has no file to keep. */
  copy?: LiveCopy;
  settings: ChosenSettings;
}

const SETTINGS = ["language", "hints", "real_dice", "sound", "locked", "_pupils"];

/** One drawing of a widget: its traits, its words, and what Python has answered it. */
export class View {
  readonly queue: CommandQueue;
  language: Language;
  wasTapped = false;
  #refusal: Reply | null = null;
  #aside = { text: "", revision: 0 };

  constructor(
    readonly model: Model,
    readonly storage: WidgetStorage,
    readonly el: HTMLElement,
    readonly signal: AbortSignal,
    private draw: () => void,
  ) {
    this.language = new Language(model.get("_words"), this.nameOf);
    this.queue = new CommandQueue(
      (request, buffers) => model.send(request, undefined, buffers),
      () => this.state.revision,
      draw,
    );
    const hello = () => this.queue.hello();
    for (const name of SETTINGS) this.on(`change:${name}`, draw);
    this.on("change:_words", () => {
      this.language = new Language(model.get("_words"), this.nameOf);
      draw();
    });
    this.on("change:_state", () => {
      draw();
      this.queue.receive(this.state.reply);
    });
    // On a board the dice come with the state. Only the projector changes them by itself.
    if (this.state.screen.kind === "projector") this.on("change:dice", draw);
    storage.personal.events.addEventListener("change", draw, { signal });
    storage.copy?.events.addEventListener("change", draw, { signal });
    // The kernel has gone or come back, or a lid has opened: look now, not at the next tap.
    this.on("comm_live_update", hello);
    this.on("change:_newer", hello); // Tells Python that this widget is still on a page.
    document.addEventListener("visibilitychange", () => document.hidden || hello(), { signal });
    el.addEventListener("click", () => this.#tapped(), { signal, capture: true });
    signal.addEventListener("abort", () => this.queue.stop());
    isPicture(model, model.get("_id")).then((is) => is && this.queue.end("picture"));
    hello();
  }

  get state(): State {
    return this.model.get("_state");
  }

  get personal(): Personal {
    return this.storage.personal.value;
  }

  /** A seat's name. The climber's is used until the names arrive, and always in an export. */
  nameOf = (seat: number): string => {
    const { screen } = this.state;
    const player = screen.kind === "game" ? screen.match?.players[seat] : null;
    const climber = screen.kind === "practice" ? screen.climber : player?.climber;
    return this.personal.names[seat] ?? (climber ? this.say(`climber_${climber}`) : "");
  };

  #tapped(): void {
    this.wasTapped = true;
    // In a class, the teacher may turn the sound on before the next tap.
    if (this.model.get("sound") === "off" && !this.pupils) return;
    wakeAudio();
    wakeSpeech();
  }

  /** Listens to the model for as long as this view is on the page. */
  on<A extends unknown[]>(event: string, listener: (...args: A) => void): void {
    const callback = listener as () => void;
    this.model.on(event, callback);
    this.signal.addEventListener("abort", () => this.model.off(event, callback));
  }

  /** In a class, who is at this device. The one whose turn it is comes first. */
  get pupils(): Classmate[] | null {
    return this.model.get("_pupils") ?? null;
  }

  get mayShare(): boolean {
    return (
      this.pupils?.length === 1 && !this.model.get("_has_login") && !this.model.get("_is_alone")
    );
  }

  /** Why the last command was refused, for as long as the board stays as it was. */
  get mistake(): Reply | null {
    return this.#refusal?.revision === this.state.revision ? this.#refusal : null;
  }

  /** Empty after a miss, since the screen has its own sentence for a miss. */
  get mistakeText(): string {
    const note = this.mistake?.note;
    return note ? this.word(note) : "";
  }

  /** What to read out instead of the screen, until the board or the picks next change. */
  get announced(): string {
    if (this.mistakeText) return this.mistakeText;
    return this.#aside.revision === this.state.revision ? this.#aside.text : "";
  }

  announce = (text: string): void => {
    this.#aside = { text, revision: this.state.revision };
    queueMicrotask(this.draw); // An effect may call this in the middle of a drawing.
  };

  forgetMistake = (): void => {
    if (!this.#refusal && !this.#aside.text) return;
    this.#refusal = null;
    this.#aside.text = "";
    this.draw();
  };

  send = async (command: Command, buffers?: ArrayBuffer[]): Promise<Receipt | null> => {
    const reply = await this.queue.send(command, buffers);
    const isRefused = reply?.outcome === "refused";
    if (reply && (isRefused || this.#refusal)) {
      this.#aside.text = "";
      this.#refusal = isRefused ? { ...reply, note: this.personal.refusal } : null;
      this.draw();
    }
    return reply;
  };

  set = <K extends keyof Settings>(name: K, value: Traits[K]): void => {
    this.model.set(name, value);
    this.storage.settings.remember(name, value);
    try {
      this.model.save_changes();
    } finally {
      this.queue.hello(); // A setting gets no reply of its own.
    }
  };

  say = (key: BoardKey, values?: Values): string => this.language.say(key, values);

  word = (note: Note): string => this.say(note.key, note.values);

  list = (items: unknown[]): string => this.language.list(items);
}

export const ViewContext = createContext<View | null>(null);

export function useView(): View {
  return useContext(ViewContext) as View;
}

/** Only on a board. */
export function useLiveCopy(): LiveCopy {
  return useView().storage.copy as LiveCopy;
}

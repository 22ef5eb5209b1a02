import type { AnyModel } from "@anywidget/types";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isPicture } from "../connection/picture";
import { CommandQueue } from "../connection/queue";
import { type Wording, wordingOf } from "../connection/wording";
import type { PupilRow, TeacherCommand, TeacherKey, TeacherState, Words } from "../messages";
import { chosenLanguage, rememberLanguage } from "../storage/chosen-language";
import { Language, type Values } from "../words";

export interface Traits {
  _words: { board: Words; teacher: Words["sentences"]; languages: string[] };
  /** Only in a notebook. */
  _id?: string;
  _any_language?: boolean;
}

export type Model = AnyModel<Traits>;

const CHECK_MS = 10_000;

/** One drawing of the teacher's screen. Its state comes in messages, so it starts with none. */
export class TeacherView {
  readonly queue: CommandQueue<TeacherCommand>;
  state: TeacherState | null = null;
  boardWords!: Words;
  /** The languages that have the teacher's screen. Pupils have more to choose from. */
  ownLanguages!: string[];
  board!: Wording;
  language!: Language<TeacherKey>;
  #pupils = new Map<number, PupilRow>();

  constructor(
    readonly model: Model,
    readonly el: HTMLElement,
    readonly signal: AbortSignal,
    draw: () => void,
  ) {
    this.queue = new CommandQueue(
      (request, buffers) => model.send(request, undefined, buffers),
      () => 0,
      draw,
    );
    const hello = () => this.queue.hello();
    this.#readWords();
    this.#on("change:_words", () => this.#readWords());
    this.#on("msg:custom", (message?: { state?: unknown }) => {
      if (typeof message?.state !== "string") return; // A notebook may send messages of its own.
      const state: TeacherState = JSON.parse(message.state);
      this.state = state;
      this.#pupils = new Map(state.pupils.map((pupil) => [pupil.id, pupil]));
      draw();
      this.queue.receive(state.reply);
    });
    this.#on("comm_live_update", hello);
    // Keep checking that Python answers, so that frozen tiles don't look live.
    const timer = setInterval(() => this.state?.lesson && hello(), CHECK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.queue.stop();
    });
    isPicture(model, model.get("_id")).then((is) => is && this.queue.end("picture"));
    const language = model.get("_any_language") && chosenLanguage();
    if (language) this.send({ do: "language", language });
    else hello();
  }

  chooseLanguage = (language: string): void => {
    rememberLanguage(language);
    this.send({ do: "language", language });
  };

  /** Resolves with whether it was done. */
  send = async (command: TeacherCommand, buffers?: ArrayBuffer[]): Promise<boolean> =>
    (await this.queue.send(command, buffers))?.outcome === "done";

  /** Python reads the files a step at a time. It goes on also if she opens another tab. */
  async readWork(): Promise<void> {
    while (this.state?.work?.is_done === false && (await this.send({ do: "read_work" })));
  }

  say = (key: TeacherKey, values?: Values): string => this.language.say(key, values);

  pupil = (id: number): PupilRow => this.#pupils.get(id) as PupilRow;

  #readWords(): void {
    const { board, teacher, languages } = this.model.get("_words");
    this.ownLanguages = languages;
    const language = new Language(board);
    this.boardWords = board;
    this.board = wordingOf(language);
    this.language = new Language({ ...board, sentences: teacher });
  }

  #on<A extends unknown[]>(event: string, listener: (...args: A) => void): void {
    const callback = listener as () => void;
    this.model.on(event, callback);
    this.signal.addEventListener("abort", () => this.model.off(event, callback));
  }
}

export const TeacherContext = createContext<TeacherView | null>(null);

/** For the parts of a screen that has its state. */
export function useTeacher(): TeacherView & { state: TeacherState } {
  return useContext(TeacherContext) as TeacherView & { state: TeacherState };
}

import type { AnyModel } from "@anywidget/types";
import type { Classmate, HintLevel, Sound, State, Words } from "../messages";

/** A widget has those of the settings that mean something to it. */
export interface Settings {
  language: string;
  sound: Sound;
  hints?: HintLevel;
  real_dice?: boolean;
  locked?: boolean;
  dice?: number[] | null;
}

/** Python's `TableWidget` says what each of these is. */
export interface Traits extends Settings {
  _state: State;
  _words: Words;
  /** Only in a notebook. */
  _id?: string;
  _newer?: string;
  _any_language?: boolean;
  /** Only on a page. */
  _has_linked_hints?: boolean;
  /** Only in a class: who is at this device. */
  _pupils?: Classmate[];
  /** On a hub, where nobody taps a name. */
  _has_login?: boolean;
  /** In a notebook, which is one pupil's. */
  _is_alone?: boolean;
}

export type Model = AnyModel<Traits>;

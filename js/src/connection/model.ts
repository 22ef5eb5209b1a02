import type { AnyModel } from "@anywidget/types";
import type { HintLevel, Sound, State } from "../messages";

/** A widget has those of the settings that mean something to it. */
export interface Settings {
  language: string;
  sound: Sound;
  hints?: HintLevel;
  real_dice?: boolean;
  locked?: boolean;
  dice?: number[];
}

/** `_state` and `_words` are JSON text. */
export interface Traits extends Settings {
  _state: string;
  _words: string;
  /** Only in a class: who is at this device, as JSON. */
  _pupils?: string;
}

export type Model = AnyModel<Traits>;

let last: { text: string; state: State } | undefined;

/** Parsed once, although the storage and each view all ask. */
export function stateOf(model: Model): State {
  const text = model.get("_state");
  if (last?.text !== text) last = { text, state: JSON.parse(text) };
  return last.state;
}

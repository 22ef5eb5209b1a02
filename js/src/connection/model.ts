import type { AnyModel } from "@anywidget/types";
import type { HintLevel, State } from "../messages";

/** A widget has those of the settings that mean something to it. */
export interface Settings {
  language: string;
  hints?: HintLevel;
  real_dice?: boolean;
  locked?: boolean;
  dice?: number[];
}

/** `_state` and `_words` are JSON text. */
export interface Traits extends Settings {
  _state: string;
  _words: string;
}

export type Model = AnyModel<Traits>;

export function stateOf(model: Model): State {
  return JSON.parse(model.get("_state"));
}

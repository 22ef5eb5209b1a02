import type { AnyModel } from "@anywidget/types";
import type { HintLevel, Sound } from "../messages";

/** A widget has those of the settings that mean something to it. */
export interface Settings {
  language: string;
  sound: Sound;
  hints?: HintLevel;
  real_dice?: boolean;
  locked?: boolean;
  dice?: number[];
}

export interface Traits extends Settings {
  /** As JSON. */
  _words: string;
  /** Only in a class: who is at this device, as JSON. */
  _pupils?: string;
}

export type Model = AnyModel<Traits>;

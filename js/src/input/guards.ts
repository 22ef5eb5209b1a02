import { guardFocus } from "./focus";
import { guardKeys } from "./keys";
import { allowSeveralFingers, guardDoubleTaps } from "./taps";

export function guardInput(el: HTMLElement, signal: AbortSignal): void {
  guardKeys(el, signal);
  allowSeveralFingers(el, signal);
  guardDoubleTaps(el, signal);
  guardFocus(el, signal);
}

import { moveFocus } from "./arrows";

/** Shift+Enter, Ctrl+S and the like belong to the notebook. */
const isShortcut = (event: KeyboardEvent) =>
  event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");

/**
 * Shortcuts that we keep: undo and redo, which would change the notebook's code, and those for
 * editing a name.
 */
const isOurs = ({ key, target }: KeyboardEvent) =>
  /^[zy]$/i.test(key) ||
  ((target as Element).matches("input, textarea") && !/^(Enter|[bs])$/i.test(key));

// An input method's own Enter, which only confirms a word. `isComposing` can't tell: Android's
// keyboards compose every word, and Safari has stopped composing by then.
const FOR_INPUT_METHOD = 229;

export const onEnter = (act: () => unknown) => (event: KeyboardEvent) => {
  if (event.key !== "Enter" || isShortcut(event) || event.keyCode === FOR_INPUT_METHOD) return;
  // Without this, Enter would also press the button that gets the focus next.
  event.preventDefault();
  act();
};

/** JupyterLab reads plain keys as commands: `r` would turn the cell raw and remove the board. */
export function guardKeys(el: HTMLElement, signal: AbortSignal): void {
  el.tabIndex = -1; // So that a click on the background keeps the keys here too.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") return leave(el, event.target as HTMLElement);
    if (event.key === "Tab" || (isShortcut(event) && !isOurs(event))) return;
    event.stopPropagation();
    // Enter works every other control on the board, so it ticks a box too.
    const box = (event.target as HTMLElement).closest<HTMLElement>("[type=checkbox]");
    if (box && !event.repeat) onEnter(() => box.click())(event);
    if (event.target !== el && !(event.target instanceof HTMLButtonElement)) return;
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter || moveFocus(el, event.target, event.key)) event.preventDefault();
  };
  // Enter presses a button at keypress, so block it there and leave keydown to the notebook.
  const onKeyPress = (event: KeyboardEvent) => {
    if (event.key === "Enter" && isShortcut(event)) event.preventDefault();
  };
  el.addEventListener("keydown", onKeyDown, { signal });
  el.addEventListener("keypress", onKeyPress, { signal });
}

/** In a notebook the focus goes to the cell. */
function leave(el: HTMLElement, focused: HTMLElement): void {
  const around = el.closest(".jp-Cell") ?? el.parentElement?.closest("[tabindex]");
  focused.blur();
  (around as HTMLElement | null)?.focus({ preventScroll: true });
}

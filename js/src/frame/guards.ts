// What a widget must do for itself to live in a notebook page.
import { moveFocus } from "./arrows";

/** JupyterLab reads plain keys as commands: `r` would turn the cell raw and remove the board. */
export function guardKeys(el: HTMLElement, signal: AbortSignal): void {
  el.tabIndex = -1; // So that a click on the background keeps the keys here too.
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Tab" || event.key === "Escape") return;
    event.stopPropagation();
    if (event.target !== el && !(event.target instanceof HTMLButtonElement)) return;
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter || moveFocus(el, event.target, event.key)) event.preventDefault();
  };
  el.addEventListener("keydown", onKey, { signal });
}

/** A double click is one tap, also when the first click has put another button in its place. */
export function guardClicks(el: HTMLElement, signal: AbortSignal): void {
  let last: Element | null = null;
  const onClick = (event: MouseEvent) => {
    const button = (event.target as Element).closest("button");
    const isRepeat = event.detail > 1 && last && (last === button || !isShown(last));
    if (isRepeat && !(last === button && button?.hasAttribute("data-repeats"))) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = button;
    }
  };
  el.addEventListener("click", onClick, { signal, capture: true });
}

/** When the focused control goes, focus would fall to the page and its shortcuts. */
export function guardFocus(el: HTMLElement, signal: AbortSignal): void {
  let focused: Element | null = null;
  el.addEventListener("focusin", (event) => (focused = event.target as Element), { signal });
  const observer = new MutationObserver(() => {
    if (!focused || isShown(focused)) return;
    const active = (el.getRootNode() as Document | ShadowRoot).activeElement;
    const isLost = active === focused || !active || active === document.body;
    focused = null;
    if (!isLost) return;
    const home = [...el.querySelectorAll<HTMLElement>("[data-home]")].find(isShown);
    (home ?? el).focus({ preventScroll: true });
  });
  observer.observe(el, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

function isShown(element: Element): boolean {
  return element.isConnected && !element.closest(".ew-covered");
}

/** Keeps focus on the board when the focused control goes, or keys would reach the notebook. */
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

export function isShown(element: Element): boolean {
  return element.isConnected && !element.closest(".ew-covered");
}

/**
 * JupyterLab's ▶ runs a cell and moves on to the next, which scrolls past the board. Where the code
 * is hidden, as in a lesson, the child wants the step's text and its board instead.
 */
export function keepStepInView(el: HTMLElement, signal: AbortSignal): void {
  const scroll = () => {
    const cell = el.closest(".jp-Cell");
    const hasJustRun = cell?.nextElementSibling?.matches(".jp-mod-active");
    if (signal.aborted || !hasJustRun || !cell?.querySelector(".jp-InputPlaceholder")) return;
    cell.previousElementSibling?.scrollIntoView({ block: "nearest" });
    el.scrollIntoView({ block: "nearest" });
  };
  // JupyterLab scrolls again when it sees the output grow, so wait until that frame is over.
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(scroll)));
}

// Children tap twice where once is meant, and rest a hand on the screen.
import { isShown } from "./focus";

const DOUBLE_TAP_MS = 350;
const LONGEST_TAP_MS = 700; // A finger that stays down longer is resting.
const SLOP_PX = 24;

type Place = { clientX: number; clientY: number };

const isNear = (a: Place, b: Place) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SLOP_PX;

function swallow(event: Event): void {
  event.stopPropagation();
  event.preventDefault();
}

/** A double tap is one tap, also when the first has put another button in its place. */
export function guardDoubleTaps(el: HTMLElement, signal: AbortSignal): void {
  let last: { button: Element; click: MouseEvent } | undefined;
  let isFinger = false;
  const onClick = (click: MouseEvent) => {
    const button = (click.target as Element).closest("button");
    if (button && last && isSecond(click, last.click)) {
      const isSame = last.button === button;
      const isInItsPlace = !isShown(last.button) && isNear(click, last.click);
      if (isSame ? !button.hasAttribute("data-repeats") : isInItsPlace) return swallow(click);
    }
    last = button ? { button, click } : undefined;
  };
  // Safari on a touch screen gives every tap a `detail` of 1, so there the time must tell.
  const isSecond = (click: MouseEvent, first: MouseEvent) =>
    click.detail > 1 ||
    (isFinger && click.detail === 1 && click.timeStamp - first.timeStamp < DOUBLE_TAP_MS);
  const options = { signal, capture: true };
  el.addEventListener("pointerdown", (down) => (isFinger = down.pointerType !== "mouse"), options);
  el.addEventListener("click", onClick, options);
}

/** A browser sends no click while another finger is down, so we send it. */
export function allowSeveralFingers(el: HTMLElement, signal: AbortSignal): void {
  const fingers = new Map<number, { down: PointerEvent; control?: Element }>();
  let areSeveral = false;
  let sent: Element | undefined;
  const onDown = (down: PointerEvent) => {
    sent = undefined;
    if (down.pointerType !== "touch") return;
    if (down.isPrimary) fingers.clear();
    areSeveral = !down.isPrimary;
    const target = down.composedPath()[0] as Element;
    const control = el.contains(target) ? (target.closest("button") ?? target) : undefined;
    fingers.set(down.pointerId, { down, control });
  };
  const onUp = (up: PointerEvent) => {
    const { down, control } = fingers.get(up.pointerId) ?? {};
    fingers.delete(up.pointerId);
    if (!areSeveral || !down || !control) return;
    if (!isNear(down, up) || up.timeStamp - down.timeStamp > LONGEST_TAP_MS) return;
    const { clientX, clientY } = up;
    control.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
    if (control instanceof HTMLInputElement) control.focus();
    sent = control;
  };
  // In case a browser sends its own click after all.
  const onClick = (click: MouseEvent) => {
    if (click.isTrusted && click.detail && sent?.contains(click.target as Node)) swallow(click);
  };
  const options = { signal, capture: true };
  document.addEventListener("pointerdown", onDown, options);
  document.addEventListener("pointerup", onUp, options);
  el.addEventListener("click", onClick, options);
}

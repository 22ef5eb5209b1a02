const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An arrow key focuses the nearest button in its direction. Returns whether `key` is an arrow. */
export function moveFocus(el: HTMLElement, from: EventTarget | null, key: string): boolean {
  const direction = DIRECTIONS[key];
  if (!direction) return false;
  const [dx, dy] = direction;
  const [x, y] = centre(from as Element);
  let nearest: HTMLElement | undefined;
  let least = Infinity;
  for (const button of el.querySelectorAll("button")) {
    const [bx, by] = centre(button);
    const ahead = (bx - x) * dx + (by - y) * dy;
    const aside = Math.abs((bx - x) * dy + (by - y) * dx);
    // Sideways it keeps to its row, even across a gap. Up and down it takes the next row.
    const distance = ahead + aside * (dx ? 20 : 1);
    if (ahead > 16 && distance < least && !button.closest(".ew-covered")) {
      [nearest, least] = [button, distance];
    }
  }
  nearest?.focus();
  return true;
}

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

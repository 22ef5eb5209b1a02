import type { CSSProperties } from "preact";

/** A player's piece. Each seat has its own shape as well as its own colour. */
export function Token(props: { seat: number; name: string; style?: CSSProperties }) {
  const initial = [...props.name.trim()][0]?.toUpperCase();
  return (
    <span
      class={`ew-token ew-seat-${props.seat}`}
      style={props.style}
      data-initial={initial}
      aria-hidden="true"
    />
  );
}

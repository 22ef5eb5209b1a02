interface Props {
  at: "main" | "dice" | "field" | "help";
  /** For each die, whether it can still be picked. */
  free?: boolean[];
}

/** A hand that shows where to tap. Taps go through it. */
export function Pointer({ at, free = [true, true, true] }: Props) {
  const middle = (free.length - 1) / 2;
  const ends = {
    "--ew-first": free.indexOf(true) - middle,
    "--ew-last": free.lastIndexOf(true) - middle,
  };
  return (
    <>
      {at === "field" && <i class="ew-outline" />}
      <svg
        class={`ew-drawn ew-pointer ew-at-${at}`}
        style={ends}
        viewBox="0 0 36 44"
        aria-hidden="true"
      >
        <path
          fill="#fff"
          d="M10 25V6a4 4 0 0 1 8 0v11q5-3 6 2q5-2 6 3q4 0 4 5q0 9-5 15H14L3 28q-2-6 4-5z"
        />
        <path d="M18 17v6m6-4v5m6-2v3" />
      </svg>
    </>
  );
}

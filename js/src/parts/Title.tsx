/** The scene where there is no mountain to climb. */
export function Title({ text, children }: { text: string; children?: preact.ComponentChildren }) {
  return (
    <>
      <svg class="ew-land" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="ew-far" d="M40 100 58 52l7 18L78 18l9 34 4-10 9 58z" />
        <path class="ew-snow" d="M73 38l5-20 5 19-3-5-2 9-2-8z" />
      </svg>
      <div class="ew-title">
        <h2>{text}</h2>
        {children}
      </div>
    </>
  );
}

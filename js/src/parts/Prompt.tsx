import { useView } from "../connection/view";

/** What to do now, or in its place what was wrong with the last tap. */
export function Prompt({ text, nudge }: { text: string; nudge?: boolean }) {
  const { mistake, word } = useView();
  return (
    <p class="ew-prompt">
      <span key={mistake?.id} class={mistake || nudge ? "ew-nudge" : ""}>
        {mistake?.note ? word(mistake.note) : text}
      </span>
    </p>
  );
}

export function Mistake() {
  return useView().mistake ? <Prompt text="" /> : null;
}

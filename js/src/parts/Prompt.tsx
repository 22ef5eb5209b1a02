import { useView } from "../connection/view";
import { Head, type Who } from "../scene/Climber";
import { sentence } from "./Sentence";

interface Props {
  text: string;
  nudge?: boolean;
}

/** What to do now, or in its place what was wrong with the last tap. */
export function Prompt({ text, nudge }: Props) {
  const { mistake, mistakeText } = useView();
  return (
    <p key={mistake?.id} class={mistake || nudge ? "ew-prompt ew-nudge" : "ew-prompt"}>
      {sentence(mistakeText || text)}
    </p>
  );
}

export function Mistake() {
  return useView().mistake ? <Prompt text="" /> : null;
}

/** A climber, who says a heading and a prompt. */
export function Bubble({ who, heading, ...prompt }: Props & { who: Who; heading: preact.VNode }) {
  const { mistake } = useView();
  return (
    <div class="ew-turn">
      <Head {...who} />
      <div class={mistake || prompt.nudge ? "ew-bubble ew-warm" : "ew-bubble"}>
        {heading}
        <Prompt {...prompt} />
      </div>
    </div>
  );
}

import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { CopyFilter } from "../frame/Copies";
import { Settings } from "../frame/Settings";
import { StartForm } from "../frame/StartForm";
import type { PracticeScreen } from "../messages";
import { Cards } from "../parts/Cards";

export const isPractice: CopyFilter = (copy) => copy.game === "practice";

/** Who practises, and what. */
export function Begin({ screen, onBegun }: { screen: PracticeScreen; onBegun?: () => void }) {
  const { say } = useView();
  const [name, setName] = useState("");
  const [kind, setKind] = useState(screen.suggested);
  return (
    <StartForm
      command={() => ({ do: "begin", name, kind })}
      filter={isPractice}
      onStarted={onBegun}
    >
      <label class="ew-select">
        <span>{say("your_name")}</span>
        <input
          type="text"
          autocomplete="off"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Cards
        legend={say("which_kind")}
        value={kind}
        options={screen.kinds.map((each) => [each, say(`kind_${each}`)])}
        onChoose={setKind}
      />
      <Settings />
    </StartForm>
  );
}

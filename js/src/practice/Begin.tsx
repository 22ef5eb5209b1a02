import { useState } from "preact/hooks";
import { Settings } from "../frame/Settings";
import { StartForm } from "../frame/StartForm";
import { useView } from "../link/view";
import type { PracticeScreen } from "../messages";
import { Cards } from "../parts/Cards";

/** Who practises, and what. */
export function Begin({ screen, onBegun }: { screen: PracticeScreen; onBegun?: () => void }) {
  const { say } = useView();
  const [name, setName] = useState("");
  const [kind, setKind] = useState(screen.kind);
  return (
    <StartForm
      command={() => ({ do: "begin", name, kind })}
      games={["practice"]}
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

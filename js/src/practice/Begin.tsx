import { useState } from "preact/hooks";
import { OpenFile, Shelf } from "../frame/Files";
import { Settings } from "../frame/Settings";
import { useView } from "../link/view";
import type { PracticeScreen } from "../messages";
import { Button } from "../parts/Button";
import { Cards } from "../parts/Cards";
import { Mistake } from "../parts/Prompt";

/** Who practises, and what. */
export function Begin(props: { screen: PracticeScreen; onBegun?: () => void }) {
  const { screen, onBegun = () => {} } = props;
  const { send, say } = useView();
  const [name, setName] = useState("");
  const [kind, setKind] = useState(screen.kind);
  const begin = async (event: Event) => {
    event.preventDefault();
    if ((await send({ do: "begin", name, kind }))?.outcome === "done") onBegun();
  };
  return (
    <form class="ew-form" onSubmit={begin}>
      <Shelf games={["practice"]} onOpened={onBegun} />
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
      <div class="ew-row">
        <Button type="submit" class="ew-main" data-home>
          {say("start")}
        </Button>
        <OpenFile onOpened={onBegun} />
        <Mistake />
      </div>
    </form>
  );
}

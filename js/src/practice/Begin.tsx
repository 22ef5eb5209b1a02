import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { CopyFilter } from "../frame/Copies";
import { Settings } from "../frame/Settings";
import { StartForm } from "../frame/StartForm";
import type { BeginView } from "../messages";
import { Cards } from "../parts/Cards";
import { Select } from "../parts/Select";

export const isPractice: CopyFilter = (copy) => copy.game === "practice";

/** Who practises, and what. */
export function Begin({ begin, onBegun }: { begin: BeginView; onBegun?: () => void }) {
  const { say, word } = useView();
  const [name, setName] = useState("");
  const [kind, setKind] = useState(begin.kind);
  const [route, setRoute] = useState(begin.route);
  const adds = String(begin.routes.find(({ id }) => id === route)?.signs) === "+";
  return (
    <StartForm
      command={() => ({ do: "begin", name, kind, route })}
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
      {begin.kinds.length > 0 && (
        <Cards
          legend={say("which_kind")}
          value={kind}
          options={begin.kinds.map((each) => [
            each,
            say(each === "sums" && !adds ? "kind_calculate" : `kind_${each}`),
          ])}
          onChoose={setKind}
        />
      )}
      <div class="ew-row">
        {begin.routes.length > 0 && (
          <Select
            label={say("route")}
            value={route}
            options={begin.routes.map(({ id, title }) => [id, word(title)])}
            onChoose={setRoute}
          />
        )}
        <Settings />
      </div>
    </StartForm>
  );
}

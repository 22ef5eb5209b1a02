import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { CopyFilter } from "../frame/Copies";
import { StartForm } from "../frame/StartForm";
import type { BeginView } from "../messages";
import { Cards } from "../parts/Cards";
import { smallDice } from "../parts/Dice";
import { Select } from "../parts/Select";
import { Climber, type Who } from "../scene/Climber";

export const isPractice: CopyFilter = (copy) => copy.game === "practice";

const PICTURES = {
  sums: () => smallDice([3, 5]),
  make: () => <b>?+?</b>,
  ways: () => smallDice([2, 3, 5]),
  best: () => <b>★</b>,
};

/** Who practises, and what. */
interface Props {
  who: Who;
  begin: BeginView;
  onBegun?: () => void;
}

export function Begin({ who, begin, onBegun }: Props) {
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
      who={
        <div class="ew-players">
          <label class={`ew-player ew-${who.climber}`}>
            <span class="ew-portrait">
              <Climber {...who} />
            </span>
            <input
              type="text"
              aria-label={say("your_name")}
              placeholder={say(`climber_${who.climber}`)}
              autocomplete="off"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
        </div>
      }
      what={
        begin.kinds.length > 0 && (
          <Cards
            legend={say("which_kind")}
            value={kind}
            options={begin.kinds.map((each) => [
              each,
              PICTURES[each](),
              <b key={each}>{say(each === "sums" && !adds ? "kind_calculate" : `kind_${each}`)}</b>,
            ])}
            onChoose={setKind}
          />
        )
      }
      more={
        begin.routes.length > 0 && (
          <Select
            label={say("route")}
            value={route}
            options={begin.routes.map(({ id, title }) => [id, word(title)])}
            onChoose={setRoute}
          />
        )
      }
    />
  );
}

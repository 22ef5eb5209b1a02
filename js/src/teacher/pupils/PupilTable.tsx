import { useState } from "preact/hooks";
import { onEnter } from "../../input/keys";
import type { PupilRow } from "../../messages";
import { Button } from "../../parts/Button";
import { Icon } from "../../parts/Icon";
import { Memo } from "../../parts/Memo";
import { Head } from "../../scene/Climber";
import { Choose } from "../controls";
import { useTeacher } from "../view";
import { SETTINGS, SettingChoice } from "./SettingChoice";

export function PupilTable() {
  const { state, board, say } = useTeacher();
  const [merging, setMerging] = useState(0);
  const { pupils } = state;
  return (
    <div class="ew-scroll">
      <table class="ew-pupils">
        <thead>
          <tr>
            <th scope="col">{say("pupil")}</th>
            {SETTINGS.map((setting) => (
              <th key={setting} scope="col">
                {board.say(setting)}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          <tr class="ew-everyone">
            <th scope="row">{say("everyone")}</th>
            {SETTINGS.map((setting) => (
              <td key={setting}>
                <SettingChoice pupils={pupils} setting={setting} isForAll />
              </td>
            ))}
            <td />
          </tr>
          {pupils.map((pupil) => (
            <Memo key={pupil.id} of={[pupil, state.language, merging === pupil.id && pupils]}>
              <Row pupil={pupil} isMerging={merging === pupil.id} setMerging={setMerging} />
            </Memo>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Props {
  pupil: PupilRow;
  isMerging: boolean;
  setMerging: (pupil: number) => void;
}

function Row({ pupil, isMerging, setMerging }: Props) {
  const { state, board, send, say } = useTeacher();
  const { id, name, climber } = pupil;
  const climbers = state.choices.climber;
  const value = climbers[(climbers.indexOf(climber) + 1) % climbers.length] ?? climber;
  return (
    <tr>
      <th scope="row">
        <div class="ew-who">
          <Button
            class="ew-quiet"
            aria-label={say("climber_of", { name, climber: board.say(`climber_${climber}`) })}
            title={say("change_climber")}
            data-repeats
            onClick={() => send({ do: "set", pupils: [id], setting: "climber", value })}
          >
            <Head climber={climber} computer={null} />
          </Button>
          <Name key={name} pupil={pupil} />
        </div>
      </th>
      {isMerging ? (
        <td colSpan={SETTINGS.length + 1}>
          <Merge pupil={pupil} onDone={() => setMerging(0)} />
        </td>
      ) : (
        <>
          {SETTINGS.map((setting) => (
            <td key={setting}>
              <SettingChoice pupils={[pupil]} setting={setting} />
            </td>
          ))}
          <td>
            {state.hub && pupil.login ? (
              <small>{pupil.login}</small>
            ) : (
              <div class="ew-who">
                <Button
                  class="ew-quiet"
                  aria-label={`${say("merge")}: ${name}`}
                  onClick={() => setMerging(id)}
                >
                  {say("merge")}
                </Button>
                <Button
                  class="ew-quiet"
                  aria-label={say("remove", { name })}
                  title={say("remove", { name })}
                  onClick={() => send({ do: "remove", pupil: id })}
                >
                  <Icon name="remove" />
                </Button>
              </div>
            )}
          </td>
        </>
      )}
    </tr>
  );
}

/** Enter, or leaving the box, renames. A name that is refused goes back to what it was. */
function Name({ pupil: { id, name } }: { pupil: PupilRow }) {
  const { send, say } = useTeacher();
  const [typed, setTyped] = useState(name);
  const rename = async () => {
    if (typed === name) return;
    await send({ do: "rename", pupil: id, name: typed });
    setTyped(name);
  };
  return (
    <input
      type="text"
      aria-label={say("name_of", { name })}
      autocomplete="off"
      value={typed}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onKeyDown={onEnter(rename)}
      onBlur={rename}
    />
  );
}

function Merge({ pupil, onDone }: { pupil: PupilRow; onDone: () => void }) {
  const { state, send, say } = useTeacher();
  const [to, setTo] = useState(0);
  const label = say("same_as", { name: pupil.name });
  const others = state.pupils.filter(({ id }) => id !== pupil.id);
  const merge = async () => (await send({ do: "merge", pupil: pupil.id, to })) && onDone();
  return (
    <div class="ew-row">
      <p>{label}</p>
      <Choose
        name={label}
        value={to}
        options={[[0, "…"], ...others.map(({ id, name }) => [id, name] as const)]}
        onChoose={setTo}
      />
      <Button off={!to} onClick={merge}>
        {say("merge")}
      </Button>
      <Button class="ew-quiet" data-home onClick={onDone}>
        {say("cancel")}
      </Button>
    </div>
  );
}

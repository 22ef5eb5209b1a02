import { useState } from "preact/hooks";
import { onEnter } from "../../input/keys";
import type { PupilsView } from "../../messages";
import { Button } from "../../parts/Button";
import { Confirm, Undo } from "../controls";
import { useTeacher } from "../view";
import { ClassList } from "./ClassList";
import { Proposals } from "./Proposals";
import { PupilTable } from "./PupilTable";

export function PupilsTab({ tab }: { tab: PupilsView }) {
  const { state, send, say } = useTeacher();
  const [wantsList, setWantsList] = useState(false);
  const hasPupils = state.pupils.length > 0;
  return (
    <>
      {(hasPupils || state.hub || state.undo[""]) && (
        <div class="ew-row ew-toolbar">
          {state.hub ? (
            <p>{say("hub_pupils")}</p>
          ) : (
            <>
              <AddPupil />
              <Button aria-expanded={wantsList} onClick={() => setWantsList(!wantsList)}>
                {say("add_list")}
              </Button>
            </>
          )}
          <Undo />
          {!state.lesson && (state.network || state.hub) && hasPupils && (
            <Button class="ew-primary" onClick={() => send({ do: "tab", tab: "lesson" })}>
              {say("to_lesson")}
            </Button>
          )}
        </div>
      )}
      {!state.hub && (wantsList || !hasPupils || tab.class_list) && (
        <ClassList list={tab.class_list} onDone={() => setWantsList(false)} />
      )}
      <Proposals proposals={tab.proposals} />
      {hasPupils && <PupilTable />}
      {hasPupils && <p class="ew-aside">{say("to_be_placed")}</p>}
      {tab.removed.length > 0 && <Removed removed={tab.removed} />}
    </>
  );
}

function AddPupil() {
  const { send, say } = useTeacher();
  const [name, setName] = useState("");
  const add = async () => (await send({ do: "add", names: [name] })) && setName("");
  return (
    <>
      <input
        type="text"
        aria-label={say("new_name")}
        placeholder={say("new_name")}
        autocomplete="off"
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
        onKeyDown={onEnter(add)}
      />
      <Button onClick={add}>{say("add")}</Button>
    </>
  );
}

function Removed({ removed }: Pick<PupilsView, "removed">) {
  const { send, say } = useTeacher();
  return (
    <section class="ew-card" aria-label={say("removed")}>
      <h3>{say("removed")}</h3>
      <p class="ew-aside">{say("removed_about")}</p>
      {removed.map(({ id, name, merged_into: other }) => (
        <div key={id} class="ew-row">
          <b>{other ? say("merged_into", { name, other }) : name}</b>
          <Button
            aria-label={`${say("bring_back")}: ${name}`}
            onClick={() => send({ do: "bring_back", pupil: id })}
          >
            {say("bring_back")}
          </Button>
          {!other && (
            <Confirm
              label={say("erase")}
              name={`${say("erase")}: ${name}`}
              question={say("erase_question", { name })}
              yes={say("erase_yes")}
              onYes={() => send({ do: "erase", pupil: id })}
            />
          )}
        </div>
      ))}
    </section>
  );
}

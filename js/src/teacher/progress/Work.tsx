import { useState } from "preact/hooks";
import type { Unmatched, WorkView } from "../../messages";
import { Button } from "../../parts/Button";
import { Choose } from "../controls";
import { useTeacher } from "../view";

/** What came of the files that were brought in, and the names in them that need the teacher. */
export function Work({ work }: { work: WorkView }) {
  const { files, read, tries, pupils, skipped, unmatched } = work;
  const view = useTeacher();
  const { state, send, say } = view;
  const [chosen, setChosen] = useState(new Map<string, number>());
  const pupilOf = ({ name, likely }: Unmatched) => chosen.get(name) ?? likely;
  const assignAll = async () => {
    for (const each of unmatched) {
      if (!(await send({ do: "assign", name: each.name, pupil: pupilOf(each) }))) return;
    }
  };
  if (!work.is_done) {
    const text = say(read < files ? "reading_files" : "storing_tries", { read, files });
    return (
      <section class="ew-card" aria-label={say("bring_in")}>
        <p>{text}</p>
        <progress aria-label={text} max={files} value={read < files ? read : undefined} />
        {state.notices.length > 0 && (
          <Button onClick={() => view.readWork()}>{view.board.say("try_again")}</Button>
        )}
      </section>
    );
  }
  return (
    <section class="ew-card" aria-label={say("bring_in")}>
      <p role="status" hidden={!tries && unmatched.length > 0}>
        <b>{say("brought_in", { tries, pupils })}</b> {say("counted_once")}
      </p>
      {skipped.length > 0 && <h3>{say("skipped")}</h3>}
      {skipped.map((text, index) => (
        <p key={index} class="ew-notice">
          {text}
        </p>
      ))}
      {unmatched.length > 0 && <h3>{say("unmatched")}</h3>}
      {unmatched.map((each) => (
        <Assign
          key={each.name}
          unmatched={each}
          pupil={pupilOf(each)}
          setPupil={(pupil) => setChosen(new Map(chosen).set(each.name, pupil))}
        />
      ))}
      <div class="ew-row">
        {unmatched.length > 1 && (
          <Button class="ew-primary" onClick={assignAll}>
            {say("assign_all")}
          </Button>
        )}
        <Button onClick={() => send({ do: "drop_work" })}>
          {say(unmatched.length ? "leave_rest" : "close")}
        </Button>
      </div>
    </section>
  );
}

interface AssignProps {
  unmatched: Unmatched;
  pupil: number;
  setPupil: (pupil: number) => void;
}

function Assign({ unmatched: { name, tries }, pupil, setPupil }: AssignProps) {
  const { state, send, say } = useTeacher();
  const label = say("who_is", { name });
  return (
    <div class="ew-row">
      <p>
        <b>{label}</b> {say("tries", { count: tries })}
      </p>
      <Choose
        name={label}
        value={pupil}
        options={[
          [0, say("a_new_pupil")],
          ...state.pupils.map(({ id, name }) => [id, name] as const),
        ]}
        onChoose={setPupil}
      />
      <Button
        aria-label={`${say("assign")}: ${name}`}
        onClick={() => send({ do: "assign", name, pupil })}
      >
        {say("assign")}
      </Button>
    </div>
  );
}

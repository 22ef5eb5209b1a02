import type { GroupView } from "../../messages";
import { Head } from "../../scene/Climber";
import { Choose, Confirm } from "../controls";
import { useTeacher } from "../view";

export function Groups({ groups }: { groups: GroupView[] }) {
  const { pupil, language, send, say } = useTeacher();
  const namesOf = ({ pupils }: GroupView) => language.list(pupils.map((id) => pupil(id).name));
  return (
    <>
      <div class="ew-row ew-toolbar">
        <p class="ew-aside">{say(groups.length ? "groups_about" : "no_groups")}</p>
        <Confirm
          label={say("new_groups")}
          question={say("new_groups_question")}
          yes={say("new_groups_yes")}
          onYes={() => send({ do: "new_groups" })}
        />
      </div>
      <div class="ew-groups">
        {groups.map((group) => {
          const [first = 0] = group.pupils;
          const others = groups.filter((other) => other !== group);
          return (
            <fieldset key={first} class="ew-card" aria-label={namesOf(group)}>
              {group.pupils.map((id) => (
                <div key={id} class="ew-who">
                  <Head climber={pupil(id).climber} computer={null} />
                  <bdi class="ew-name">{pupil(id).name}</bdi>
                  <Choose
                    name={say("move_name", { name: pupil(id).name })}
                    value={-1}
                    options={[
                      [-1, say("move")],
                      ...others.map((other) => [other.pupils[0] ?? 0, namesOf(other)] as const),
                      [0, say("own_group")],
                    ]}
                    onChoose={(to) => send({ do: "move", pupil: id, to })}
                  />
                </div>
              ))}
              <label class="ew-check">
                <input
                  type="checkbox"
                  checked={group.has_computer}
                  onChange={() => send({ do: "computer", pupil: first, on: !group.has_computer })}
                />
                {say("with_computer")}
              </label>
            </fieldset>
          );
        })}
      </div>
    </>
  );
}

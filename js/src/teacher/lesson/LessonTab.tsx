import { useEffect, useState } from "preact/hooks";
import type { LessonView, LiveView } from "../../messages";
import { Button } from "../../parts/Button";
import { Check, Confirm } from "../controls";
import { Tasks } from "../tasks/Tasks";
import { useTeacher } from "../view";
import { Activities } from "./Activities";
import { AskToDemonstrate, Demonstration } from "./Demonstration";
import { Groups } from "./Groups";
import { Homework } from "./Homework";
import { Join } from "./Join";
import { Network } from "./Network";
import { Roll } from "./Roll";
import { Tiles } from "./Tiles";
import { Watch } from "./Watch";

interface Props {
  onShowLarge: () => void;
  onWindow: () => void;
}

export function LessonTab(props: Props) {
  const { state } = useTeacher();
  if (state.lesson && state.live)
    return <Running lesson={state.lesson} live={state.live} {...props} />;
  return (
    <>
      <Start />
      {state.hub && <Homework hub={state.hub} />}
      {state.tasks && state.pupils.length > 0 && <Tasks tasks={state.tasks} />}
    </>
  );
}

function Start() {
  const { state, send, say } = useTeacher();
  if (state.hub) {
    return (
      <div class="ew-card ew-row ew-start">
        <p>{say("hub_start_about")}</p>
        <Button class="ew-primary" onClick={() => send({ do: "start", ip: "", port: 0 })}>
          {say("start_lesson")}
        </Button>
      </div>
    );
  }
  if (!state.network) return <p>{say("cannot_host")}</p>;
  return (
    <section class="ew-card ew-start">
      <h3>{say("start_title")}</h3>
      {state.pupils.length ? (
        <>
          <p>{say("start_about")}</p>
          <Network network={state.network} button={say("start_lesson")} />
        </>
      ) : (
        <Button class="ew-primary" onClick={() => send({ do: "tab", tab: "pupils" })}>
          {say("add_class_first")}
        </Button>
      )}
    </section>
  );
}

function Running({
  lesson,
  live,
  onShowLarge,
  onWindow,
}: Props & { lesson: LessonView; live: LiveView }) {
  const { el, state, board, send, say } = useTeacher();
  const [panel, setPanel] = useState<"groups" | "tasks" | "network" | null>(null);
  const { activity, join } = lesson;
  const watched = live.tiles.find((tile) => tile.pupil === live.watched);
  const isGrouping = panel === "groups" && activity === "groups";
  const tasks =
    panel === "tasks" || activity === "task" || (activity === "notebook" && state.tasks?.seen)
      ? state.tasks
      : null;
  // Scroll the cell's code out of view, since it would take the room of a row of tiles.
  useEffect(() => {
    if (el.contains(document.activeElement)) el.scrollIntoView({ block: "start" });
  }, [activity, live.watched, lesson.demonstration?.question]);
  const isMoving = panel === "network" || !join;
  return (
    <>
      <div class="ew-row ew-toolbar">
        <Activities lesson={lesson} />
        <Confirm
          label={say("end_lesson")}
          question={say(state.hub ? "hub_end_question" : "end_question")}
          yes={say("end_yes")}
          onYes={() => send({ do: "end" })}
        />
      </div>
      {isMoving && state.network && (
        <section class="ew-card ew-start">
          <Network
            network={state.network}
            button={say("use_network")}
            onDone={() => setPanel(null)}
          />
        </section>
      )}
      {watched && <Watch tile={watched} board={live.board} />}
      {!watched && (
        <div class="ew-columns">
          <div class="ew-stack">
            {lesson.demonstration && <Demonstration view={lesson.demonstration} />}
            {activity === "together" && <Roll roll={lesson.roll} />}
            {activity === "notebook" && <Tiles tiles={live.tiles} />}
            {tasks && <Tasks tasks={tasks} />}
            {isGrouping && <Groups groups={live.groups} />}
            {!isGrouping && !tasks?.seen && activity !== "notebook" && <Tiles tiles={live.tiles} />}
          </div>
          <div class="ew-stack">
            {["wait", "together", "groups"].includes(activity) && (
              <Check checked={lesson.is_short} onChange={(on) => send({ do: "short", on })}>
                {board.say("short")} <small>{say("for_new_games")}</small>
              </Check>
            )}
            {activity !== "task" && (
              <Button
                aria-expanded={panel === "tasks"}
                onClick={() => setPanel(panel === "tasks" ? null : "tasks")}
              >
                {say(panel === "tasks" ? "groups_done" : "tasks")}
              </Button>
            )}
            {activity === "groups" && (
              <Button
                aria-expanded={isGrouping}
                onClick={() => setPanel(isGrouping ? null : "groups")}
              >
                {say(isGrouping ? "groups_done" : "change_groups")}
              </Button>
            )}
            {live.missed.length > 0 && <Missed missed={live.missed} />}
            {join && (
              <section class="ew-card">
                <Button onClick={onShowLarge}>{say("show_large")}</Button>
                <Join join={join} />
                <div class="ew-links">
                  <Button class="ew-quiet" onClick={onWindow}>
                    {say("own_window")}
                  </Button>
                  <Button
                    class="ew-quiet"
                    aria-expanded={isMoving}
                    onClick={() => setPanel(isMoving ? null : "network")}
                  >
                    {say("network")}
                  </Button>
                </div>
              </section>
            )}
            {state.hub && (
              <>
                <Button onClick={onShowLarge}>{say("show_large")}</Button>
                <Button onClick={onWindow}>{say("own_window")}</Button>
              </>
            )}
            <AskToDemonstrate />
          </div>
        </div>
      )}
    </>
  );
}

function Missed({ missed }: Pick<LiveView, "missed">) {
  const { say } = useTeacher();
  return (
    <section class="ew-card" aria-label={say("missed_most")}>
      <h3>{say("missed_most")}</h3>
      <ul class="ew-pairs">
        {missed.map(([fact, part, whole]) => (
          <li key={fact}>
            <b>{fact}</b> <span>{say("of_tries", { part, whole })}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

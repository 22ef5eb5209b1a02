import { useView } from "../connection/view";
import { Frame } from "../frame/Frame";
import type { BoardKey, Classmate, LobbyScreen as Screen } from "../messages";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { Mistake } from "../parts/Prompt";
import { exact, sentence } from "../parts/Sentence";
import { Climber } from "../scene/Climber";
import { Scene } from "../scene/Scene";
import { NotMe } from "./Badge";

/** A device in a class with no game: it asks who is there, or waits for the teacher. */
export function LobbyScreen({
  screen: { names, taken, mistaken, heading: waiting },
}: {
  screen: Screen;
}) {
  const { pupils, say } = useView();
  const here = pupils ?? [];
  if (!names || here.length > 1)
    return <Waiting pupils={here} waiting={waiting} isAsking={Boolean(names)} />;
  const heading = say(here.length ? "tap_friend" : names.length ? "tap_your_name" : "no_names");
  return (
    <Frame
      scene={<Scene />}
      spoken={mistaken ? `${heading} ${say("work_follows", { name: mistaken.name })}` : heading}
      sky="ew-over-names"
    >
      <div class="ew-panel">
        <h2>{sentence(heading)}</h2>
        {mistaken && <Mistaken pupil={mistaken} />}
        <div class="ew-names">
          {names.map((pupil) => (
            <Name key={pupil.id} pupil={pupil} isTaken={taken.includes(pupil.id)} />
          ))}
        </div>
        <div class="ew-in-view">
          <Mistake />
        </div>
        {here.length > 0 && <Back />}
      </div>
    </Frame>
  );
}

/** A taken name can still be tapped, so that the pupil hears why it isn't available. */
function Name({ pupil, isTaken }: { pupil: Classmate; isTaken: boolean }) {
  const { send } = useView();
  return (
    <Button
      aria-disabled={isTaken || undefined}
      onClick={() => send({ do: "claim", pupil: pupil.id })}
    >
      <Climber climber={pupil.climber} computer={null} />
      <bdi>{exact(pupil.name)}</bdi>
    </Button>
  );
}

/** "Not me" is also tapped to hand a device on, and then the work must stay. */
function Mistaken({ pupil: { name } }: { pupil: Classmate }) {
  const { send, say } = useView();
  return (
    <div class="ew-notice ew-mistaken">
      <p>{sentence(say("work_follows", { name }))}</p>
      <Button onClick={() => send({ do: "leave_work" })}>
        {sentence(say("leave_work", { name }))}
      </Button>
    </div>
  );
}

function Back() {
  const { send, say } = useView();
  return (
    <Button class="ew-back" onClick={() => send({ do: "share", on: false })}>
      {say("back")}
    </Button>
  );
}

/** With `isAsking`, one of two who share the device has tapped "Not me". */
function Waiting({
  pupils,
  isAsking,
  waiting,
}: {
  pupils: Classmate[];
  isAsking: boolean;
  waiting: BoardKey;
}) {
  const { mayShare, send, say } = useView();
  const heading = say(isAsking ? "which_name" : waiting);
  return (
    <Frame scene={<Scene />} spoken={heading} sky="ew-over-panel">
      <div class="ew-panel ew-waiting-room">
        <h2>
          {!isAsking && waiting === "eyes_up" && <Icon name="eye" />}
          {sentence(heading)}
        </h2>
        <div class="ew-row">
          {pupils.map((pupil) => (
            <div key={pupil.id} class="ew-here">
              <Climber climber={pupil.climber} computer={null} />
              <bdi>{exact(pupil.name)}</bdi>
              <NotMe pupil={pupil} />
            </div>
          ))}
        </div>
        {isAsking && <Back />}
        {mayShare && (
          <Button class="ew-quiet" onClick={() => send({ do: "share", on: true })}>
            <Icon name="friend" />
            {say("share")}
          </Button>
        )}
      </div>
    </Frame>
  );
}

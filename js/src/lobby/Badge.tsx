import { useView } from "../connection/view";
import type { Classmate } from "../messages";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { exact } from "../parts/Sentence";
import { Head } from "../scene/Climber";

export function NotMe({ pupil }: { pupil: Classmate }) {
  const { model, send, say } = useView();
  if (model.get("_has_login")) return null;
  return <Button onClick={() => send({ do: "not_me", pupil: pupil.id })}>{say("not_me")}</Button>;
}

/** In a class: whose board this is. */
export function Badge() {
  const { pupils, send, say } = useView();
  const [pupil, friend] = pupils ?? [];
  if (!pupil) return null;
  return (
    <div class="ew-whose">
      <Head climber={pupil.climber} computer={null} />
      <bdi class="ew-name">{exact(pupil.name)}</bdi>
      {friend ? (
        <Button onClick={() => send({ do: "share", on: true })}>{say("not_me")}</Button>
      ) : (
        <NotMe pupil={pupil} />
      )}
    </div>
  );
}

export function ShareButton() {
  const { mayShare, state, send, say } = useView();
  if (!mayShare || state.screen.kind === "lobby") return null;
  return (
    <Button
      class="ew-share"
      aria-label={say("share")}
      title={say("share")}
      onClick={() => send({ do: "share", on: true })}
    >
      <Icon name="friend" />
    </Button>
  );
}

import { useView } from "../connection/view";
import type { MatchView } from "../messages";
import { Button } from "../parts/Button";
import { sentence } from "../parts/Sentence";

interface Props {
  match: MatchView;
  isThrowing: boolean;
  onDone: () => void;
}

export function MainButton({ match, isThrowing, onDone }: Props) {
  const { send, say, nameOf } = useView();
  const { main, players, seat } = match;
  if (main === "again") return null;
  const next = nameOf((seat + 1) % players.length);
  const rollForNext = players.length > 1 ? say("roll_for", { name: next }) : say("roll_again");
  const labels = {
    roll: say(isThrowing ? "roll_own" : "roll"),
    watch: rollForNext,
    wait: say("roll"),
    pass: say("done"),
    next: rollForNext,
    answer: rollForNext,
    done: say("done"),
  };
  const onClick = () => {
    if (main === "done") onDone();
    else send({ do: main === "pass" ? "end_turn" : "roll" });
  };
  // These buttons give up a chance, so they shouldn't invite a tap.
  const isCalm = main === "done" || main === "watch" || match.asks_near;
  return (
    <Button
      class={isCalm ? "ew-main ew-calm" : "ew-main"}
      data-home
      off={main === "wait" || main === "answer" || isThrowing}
      onClick={onClick}
    >
      {sentence(labels[main])}
    </Button>
  );
}

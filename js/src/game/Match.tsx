import { useView } from "../connection/view";
import type { MatchView } from "../messages";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Equation } from "../parts/Equation";
import { HintPanel } from "../parts/HintPanel";
import { Icon } from "../parts/Icon";
import { Prompt } from "../parts/Prompt";
import { drawingOf } from "./boards/boards";
import { FacePad, useThrow } from "./RealDice";
import type { Turn } from "./turn";

interface Props {
  match: MatchView;
  turn: Turn;
  onLookBack: () => void;
}

/** What every game has: whose turn it is, the dice, the buttons, a board and the hints. */
export function Match({ match, turn, onLookBack }: Props) {
  const { model, send, say } = useView();
  const { picks } = turn;
  const { Field, Seats } = drawingOf(match.board);
  const thrown = useThrow(match);
  const canPick = match.picking !== "none";
  const picked = canPick ? picks.places : match.picked;
  const dice = match.rolled ? match.dice : [];
  const undo = () => (thrown?.dice[0] ? thrown.removeLast() : send({ do: "undo" }));
  const onTap = (target: number, row: 0 | 1 = 0) =>
    picks.spend((places, signs) => ({
      do: "tap",
      turn: match.turn,
      dice,
      places,
      signs,
      target,
      row,
    }));

  return (
    <div class={match.players.length > 3 ? "ew-match" : "ew-match ew-few"}>
      <div class={`ew-play ew-seat-${match.seat}`}>
        <div class="ew-turn">
          <h2>{turn.headline}</h2>
          <Prompt text={turn.prompt} nudge={turn.nudge} />
        </div>
        <div class="ew-hand">
          {thrown ? (
            <Dice dice={thrown.dice} onTap={thrown.remove} turnable />
          ) : (
            <Dice
              dice={match.dice}
              roll={match.rolled ? turn.roll : undefined}
              picked={picked}
              used={match.used}
              onTap={canPick ? picks.toggle : undefined}
            />
          )}
          {match.can_review ? (
            <div class="ew-equation">
              <Button onClick={onLookBack}>{say("review")}</Button>
            </div>
          ) : (
            <Equation
              equation={thrown?.dice[0] ? null : turn.equation}
              onFlip={turn.isAdding ? picks.flip : undefined}
            />
          )}
          <Button class="ew-undo" off={!match.can_undo && !thrown?.dice[0]} onClick={undo}>
            <Icon name="undo" />
            {say("undo")}
          </Button>
          <MainButton match={match} onDone={turn.done} isThrowing={Boolean(thrown)} />
        </div>
        {model.get("real_dice") && <FacePad faces={match.faces} onTap={thrown?.add} />}
        <Field match={match} board={match.board} onTap={onTap} />
        {Seats && <Seats match={match} board={match.board} />}
      </div>
      {match.hints && (
        <HintPanel
          hints={match.hints}
          rolled={match.rolled}
          picked={{
            places: picked,
            signs: canPick || !picked.length ? picks.signs : (match.equation?.signs ?? []),
          }}
          onPick={(places, signs) => canPick && picks.set(places, signs)}
          hasMinus={match.has_minus}
        />
      )}
    </div>
  );
}

function MainButton(props: { match: MatchView; isThrowing: boolean; onDone: () => void }) {
  const { send, say } = useView();
  const { main, players, seat } = props.match;
  const next = players[(seat + 1) % players.length]?.name ?? "";
  const rollForNext = players.length > 1 ? say("roll_for", { name: next }) : say("roll_again");
  const labels = {
    roll: say(props.isThrowing ? "roll_own" : "roll"),
    watch: say("roll"),
    wait: say("roll"),
    pass: say("done"),
    next: rollForNext,
    answer: rollForNext,
    done: say("done"),
    again: say("again"),
  };
  const onClick = () => {
    if (main === "done") props.onDone();
    else send({ do: main === "again" ? "again" : main === "pass" ? "end_turn" : "roll" });
  };
  return (
    <Button
      class={main === "done" ? "ew-main ew-calm" : "ew-main"}
      data-home
      off={["watch", "wait", "answer"].includes(main) || props.isThrowing}
      onClick={onClick}
    >
      <span>{labels[main]}</span>
    </Button>
  );
}

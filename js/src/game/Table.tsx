import { useView } from "../link/view";
import type { Table as TableView } from "../messages";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Equation } from "../parts/Equation";
import { HintPanel } from "../parts/HintPanel";
import { Icon } from "../parts/Icon";
import { Prompt } from "../parts/Prompt";
import { Field, Seats } from "./boards/Board";
import { FacePad, useThrow } from "./RealDice";
import type { Turn } from "./turn";

interface Props {
  table: TableView;
  turn: Turn;
  onLookBack: () => void;
}

/** What every game has: whose turn it is, the dice, the buttons, a board and the hints. */
export function Table({ table, turn, onLookBack }: Props) {
  const { model, send, say } = useView();
  const { picks } = turn;
  const thrown = useThrow(table);
  const canPick = table.picking !== "none";
  const picked = canPick ? picks.places : table.picked;
  const dice = table.rolled ? table.dice : [];
  const undo = () => (thrown?.dice[0] ? thrown.removeLast() : send({ do: "undo" }));
  const onTap = (target: number, row: 0 | 1 = 0) =>
    picks.spend((places) => ({ do: "tap", turn: table.turn, dice, places, target, row }));

  return (
    <div class={table.players.length > 3 ? "ew-table" : "ew-table ew-few"}>
      <div class={`ew-play ew-seat-${table.seat}`}>
        <div class="ew-turn">
          <h2>{turn.headline}</h2>
          <Prompt text={turn.prompt} nudge={turn.nudge} />
        </div>
        <div class="ew-hand">
          {thrown ? (
            <Dice dice={thrown.dice} onTap={thrown.remove} turnable />
          ) : (
            <Dice
              dice={table.dice}
              roll={table.rolled ? turn.roll : undefined}
              picked={picked}
              used={table.used}
              onTap={canPick ? picks.toggle : undefined}
            />
          )}
          {table.main === "again" && table.board.game === "everest" ? (
            <div class="ew-equation">
              <Button onClick={onLookBack}>{say("review")}</Button>
            </div>
          ) : (
            <Equation text={thrown?.dice[0] ? "" : turn.equation} />
          )}
          <Button class="ew-undo" off={!table.can_undo && !thrown?.dice[0]} onClick={undo}>
            <Icon name="undo" />
            {say("undo")}
          </Button>
          <MainButton table={table} onDone={turn.done} isThrowing={Boolean(thrown)} />
        </div>
        {model.get("real_dice") && <FacePad onTap={thrown?.add} />}
        <Field table={table} onTap={onTap} />
        <Seats table={table} />
      </div>
      {table.hints && (
        <HintPanel
          hints={table.hints}
          rolled={table.rolled}
          picked={picked}
          onPick={(places) => canPick && picks.set(places)}
        />
      )}
    </div>
  );
}

function MainButton(props: { table: TableView; isThrowing: boolean; onDone: () => void }) {
  const { send, say } = useView();
  const { main, players, seat } = props.table;
  const next = players[(seat + 1) % players.length]?.name ?? "";
  const rollForNext = players.length > 1 ? say("roll_for", { name: next }) : say("roll_again");
  const labels = {
    roll: say(props.isThrowing ? "roll_own" : "roll"),
    watch: say("roll"),
    next: rollForNext,
    answer: rollForNext,
    done: say("done"),
    again: say("again"),
  };
  const onClick = () =>
    main === "done" ? props.onDone() : send({ do: main === "again" ? "again" : "roll" });
  return (
    <Button
      class={main === "done" ? "ew-main ew-calm" : "ew-main"}
      data-home
      off={main === "watch" || main === "answer" || props.isThrowing}
      onClick={onClick}
    >
      <span>{labels[main]}</span>
    </Button>
  );
}

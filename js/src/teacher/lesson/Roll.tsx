import { useState } from "preact/hooks";
import type { RollView, RouteName } from "../../messages";
import { Button } from "../../parts/Button";
import { Dice } from "../../parts/Dice";
import { Line } from "../../parts/Line";
import { SheetPicture } from "../../parts/Sheet";
import { Bar, Choose, TextField } from "../controls";
import { useTeacher } from "../view";

/** One roll for all: the dice, how many are done, and then how many chose each way. */
export function Roll({ roll }: { roll: RollView }) {
  const { number, dice, done, playing, ways, partly, passed, sheet, goal } = roll;
  const [isTyping, setTyping] = useState(false);
  const { board, send, say } = useTeacher();
  const title = board.say("ways", { dice: [...dice].sort((a, b) => a - b) });
  const most = Math.max(...(ways ?? []).map(([, count]) => count), partly, passed, 1);
  const counted = (count: number) => (
    <div class="ew-done">
      <b>{say("chose", { count })}</b>
      <Bar part={count} whole={most} />
    </div>
  );
  return (
    <div class="ew-card ew-roll ew-fox">
      <div class="ew-rolling">
        <Dice dice={dice.length ? dice : [0, 0, 0]} roll={number || undefined} />
        {goal && <h3>{board.word(goal)}</h3>}
        {sheet && <SheetPicture sheet={sheet} />}
        <div class="ew-done" role="status">
          <b>{number ? say("done_count", { done, all: playing }) : say("roll_first")}</b>
          <Bar part={done} whole={playing} />
        </div>
        <div class="ew-row">
          <Button aria-expanded={isTyping} onClick={() => setTyping(!isTyping)}>
            {say("own_roll")}
          </Button>
          <Button off={!number} onClick={() => send({ do: "show_ways" })}>
            {say(ways ? "hide_ways" : "show_ways")}
          </Button>
          <Button class="ew-primary" data-home onClick={() => send({ do: "roll" })}>
            {board.say("roll")}
          </Button>
        </div>
        {isTyping && <OwnRoll route={roll.route ?? "classic"} onDone={() => setTyping(false)} />}
      </div>
      {ways && (
        <section class="ew-counts" aria-label={title}>
          <h3>{title}</h3>
          <ul>
            {ways.map(([line, count], index) => (
              <li key={index}>
                <div class="ew-line">
                  <Line line={line} />
                </div>
                {counted(count)}
              </li>
            ))}
            {partly > 0 && (
              <li>
                <p>{say("used_some")}</p>
                {counted(partly)}
              </li>
            )}
            {passed > 0 && (
              <li>
                <p>{say("used_none")}</p>
                {counted(passed)}
              </li>
            )}
          </ul>
        </section>
      )}
    </div>
  );
}

function OwnRoll({ route: last, onDone }: { route: RouteName; onDone: () => void }) {
  const { state, board, send, say } = useTeacher();
  const [dice, setDice] = useState("");
  const [boxes, setBoxes] = useState("");
  const [route, setRoute] = useState(last);
  const show = async () => (await send({ do: "own_roll", dice, boxes, route })) && onDone();
  return (
    <div class="ew-row ew-fields ew-own-roll">
      <TextField
        label={say("own_dice")}
        placeholder="2 3 5"
        size={7}
        value={dice}
        onInput={setDice}
        onEnter={show}
      />
      <TextField label={say("own_boxes")} value={boxes} onInput={setBoxes} onEnter={show} />
      <Choose
        name={board.say("route")}
        value={route}
        options={state.choices.route.map((name) => [name, board.say(`route_${name}`)])}
        onChoose={setRoute}
      />
      <Button onClick={show}>{say("show")}</Button>
    </div>
  );
}

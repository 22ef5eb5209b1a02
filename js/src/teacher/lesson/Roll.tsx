import type { RollView } from "../../messages";
import { Button } from "../../parts/Button";
import { Dice } from "../../parts/Dice";
import { Line } from "../../parts/Line";
import { Bar } from "../controls";
import { useTeacher } from "../view";

/** One roll for all: the dice, how many are done, and then how many chose each way. */
export function Roll({ roll }: { roll: RollView }) {
  const { number, dice, done, playing, ways, partly, passed } = roll;
  const { board, send, say } = useTeacher();
  const title = board.say("ways", { dice: [...dice].sort() });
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
        <div class="ew-done" role="status">
          <b>{number ? say("done_count", { done, all: playing }) : say("roll_first")}</b>
          <Bar part={done} whole={playing} />
        </div>
        <div class="ew-row">
          <Button off={!number} onClick={() => send({ do: "show_ways" })}>
            {say(ways ? "hide_ways" : "show_ways")}
          </Button>
          <Button class="ew-primary" data-home onClick={() => send({ do: "roll" })}>
            {board.say("roll")}
          </Button>
        </div>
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

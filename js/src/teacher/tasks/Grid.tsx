import type { GridRow, TaskView } from "../../messages";
import { useStatus } from "../lesson/Tiles";
import { useTeacher } from "../view";

/** Pupils by items. In a lesson, a name opens that pupil's board, and an item is shown to all. */
export function Grid({ task }: { task: TaskView }) {
  const { state, send, say } = useTeacher();
  const share = ([part, whole]: [number, number]) => (whole ? say("part_of", { part, whole }) : "");
  return (
    <>
      <div class="ew-grid">
        <table aria-label={task.name}>
          <thead>
            <tr>
              <th scope="col">{say("pupil")}</th>
              {task.items.map((text, item) => (
                <th key={item} scope="col">
                  {state.lesson ? (
                    <button
                      type="button"
                      title={say("show_item", { item: text })}
                      onClick={() => send({ do: "show_item", task: task.id, item })}
                    >
                      {text}
                    </button>
                  ) : (
                    text
                  )}
                </th>
              ))}
              <th scope="col">{say("right_at_once")}</th>
            </tr>
            {task.totals.some(([, answered]) => answered) && (
              <tr>
                <th scope="row">{say("whole_class")}</th>
                {task.totals.map((total, item) => (
                  <td key={item}>{share(total)}</td>
                ))}
                <td />
              </tr>
            )}
          </thead>
          <tbody>
            {task.rows.map((row) => (
              <Row key={row.pupil} row={row} isGiven={task.is_given} share={share(row.score)} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="ew-aside">
        {say("grid_about")} {state.lesson && say("grid_show")}
      </p>
    </>
  );
}

function Row({ row, isGiven, share }: { row: GridRow; isGiven: boolean; share: string }) {
  const { state, pupil, send, say } = useTeacher();
  const statusOf = useStatus();
  const tile = isGiven ? state.live?.tiles.find((each) => each.pupil === row.pupil) : undefined;
  const name = <bdi>{pupil(row.pupil).name}</bdi>;
  const status = tile && (tile.is_stuck || tile.presence !== "here") ? statusOf(tile) : "";
  return (
    <tr>
      <th scope="row" class={tile?.is_stuck ? "ew-is-stuck" : ""}>
        {tile ? (
          <button type="button" onClick={() => send({ do: "watch", pupil: row.pupil })}>
            {name} <small>{status}</small>
          </button>
        ) : (
          name
        )}
      </th>
      {share ? (
        row.cells.map((cell, item) => (
          <td key={item} class={cell.startsWith("✗") ? "ew-wrong" : "ew-sound"}>
            {cell}
          </td>
        ))
      ) : (
        <td colSpan={row.cells.length}>{say(tile ? "not_started" : "not_handed_in")}</td>
      )}
      <td>{share}</td>
    </tr>
  );
}

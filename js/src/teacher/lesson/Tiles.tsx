import type { Tile } from "../../messages";
import { Head } from "../../scene/Climber";
import { Bar } from "../controls";
import { useTeacher } from "../view";

/** In alphabetical order, so that each pupil stays in one place and nobody is ranked. */
export function Tiles({ tiles }: { tiles: Tile[] }) {
  const { pupil, send, say } = useTeacher();
  const statusOf = useStatus();
  return (
    <div class="ew-tiles">
      {tiles.map((tile) => {
        const { name, climber } = pupil(tile.pupil);
        const look = tile.is_stuck ? "stuck" : tile.presence;
        return (
          <button
            key={tile.pupil}
            type="button"
            class={`ew-tile ew-is-${look}`}
            onClick={() => send({ do: "watch", pupil: tile.pupil })}
          >
            <span class="ew-who">
              <Head climber={climber} computer={null} />
              <bdi class="ew-name">{name}</bdi>
            </span>{" "}
            <Bar part={tile.step} whole={tile.steps} />
            <span class="ew-spoken">
              {tile.steps ? say("part_of", { part: tile.step, whole: tile.steps }) : ""}
            </span>{" "}
            <span class="ew-status-of">{statusOf(tile)}</span>
          </button>
        );
      })}
    </div>
  );
}

/** The one thing that the teacher most needs to know of a pupil. */
export function useStatus(): (tile: Tile) => string {
  const { state, pupil, board, language, say } = useTeacher();
  return (tile) => {
    const { presence, missed, misses, partners } = tile;
    const isInNotebook = state.lesson?.activity === "notebook";
    if (presence !== "here" && !(isInNotebook && tile.steps))
      return say(presence === "away" ? "away" : "absent");
    if (missed && (misses > 1 || !tile.is_idle)) {
      return `${tile.is_stuck ? "! " : ""}${say("missed", { count: misses, question: missed })}`;
    }
    if (tile.is_idle) return `! ${say("idle")}`;
    if (tile.is_done) return `✓ ${board.say("done")}`;
    if (partners.length) return say("with", { names: language.list(partners) });
    if (isInNotebook)
      return tile.steps
        ? say("right_of", { part: tile.step, whole: tile.steps })
        : say("not_started");
    if (state.lesson?.activity === "task") return tile.step ? "" : say("not_started");
    const route =
      state.lesson?.activity === "together" ? state.lesson.roll.route : pupil(tile.pupil).route;
    return board.say(`route_${route ?? "own"}`);
  };
}

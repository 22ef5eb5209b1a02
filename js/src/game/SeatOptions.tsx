import { useView } from "../connection/view";
import type { Level, RouteChoice } from "../messages";
import { Select } from "../parts/Select";
import { Head } from "../scene/Climber";
import type { Row } from "./rows";

interface Props {
  row: Row;
  number: number;
  change: (to: Partial<Row>) => void;
  /** Empty when there is no choice. */
  routes: RouteChoice[];
  route: string;
  levels: Level[];
  group: string;
  isYoungest: boolean;
  onYoungest: () => void;
}

/** One seat's choices behind "More". */
export function SeatOptions({ row, number, change, routes, route, levels, ...youngest }: Props) {
  const { say, word } = useView();
  return (
    <div class="ew-row ew-seat-options">
      <b class="ew-owner">
        <Head {...row} />
        <bdi class="ew-name">{row.name.trim() || say(`climber_${row.climber}`)}</bdi>
      </b>
      {routes.length > 0 && (
        <Select
          label={say("route")}
          name={say("route_of", { number })}
          value={route}
          options={routes.map(({ id, title }) => [id, word(title)])}
          onChoose={(route) => change({ route })}
        />
      )}
      {row.computer && levels.length > 1 && (
        <Select
          label={say("level")}
          name={say("level_of", { number })}
          value={row.computer}
          options={levels.map((level) => [level, say(`level_${level}`)])}
          onChoose={(computer) => change({ computer })}
        />
      )}
      {!row.computer && (
        <label class="ew-option">
          <input
            type="radio"
            name={youngest.group}
            aria-label={say("youngest_is", { number })}
            checked={youngest.isYoungest}
            onChange={youngest.onYoungest}
          />
          {say("youngest")}
        </label>
      )}
    </div>
  );
}

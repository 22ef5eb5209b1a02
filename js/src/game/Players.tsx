import { useView } from "../connection/view";
import type { Climber as ClimberName } from "../messages";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { Climber, Head } from "../scene/Climber";
import { changed, type Row, spareRow, withComputer, withNextClimber, withRow } from "./rows";

interface Props {
  rows: Row[];
  setRows: (change: (rows: Row[]) => Row[]) => void;
  climbers: ClimberName[];
  fewest: number;
}

/** The climbers and their names, in seating order. */
export function Players({ rows, setRows, climbers, fewest }: Props) {
  const { say } = useView();
  const isFull = rows.length >= climbers.length;
  const focusIfNew = (row: Row) => (input: HTMLInputElement | null) => {
    if (input && row.isNew) input.focus();
    row.isNew = false;
  };

  return (
    <fieldset class="ew-players" aria-label={say("who_plays")}>
      {rows.map((row, seat) => {
        const [number, climber] = [seat + 1, say(`climber_${row.climber}`)];
        return (
          <div key={row.id} class={`ew-player ew-${row.climber}`}>
            <button
              type="button"
              class="ew-portrait"
              aria-label={say("change_climber", { number, climber })}
              data-repeats
              onClick={() => setRows((rows) => withNextClimber(rows, row.id, climbers))}
            >
              <Climber key={row.climber} {...row} />
            </button>
            <input
              type="text"
              dir={row.name ? "auto" : undefined}
              ref={focusIfNew(row)}
              aria-label={say("player", { number })}
              placeholder={climber}
              autocomplete="off"
              value={row.name}
              onInput={({ currentTarget: { value } }) =>
                setRows((rows) => changed(rows, row.id, { name: value }))
              }
            />
            {rows.length > fewest && (
              <Button
                class="ew-quiet"
                aria-label={say("remove", { number })}
                onClick={() => setRows((rows) => rows.filter((other) => other.id !== row.id))}
              >
                <Icon name="remove" />
              </Button>
            )}
          </div>
        );
      })}
      <div class="ew-adding">
        <Button
          off={isFull}
          onClick={() =>
            setRows((rows) => withRow(rows, climbers, { isNew: true, isChosen: true }))
          }
        >
          <Icon name="add" />
          {say("add_player")}
        </Button>
        <Button
          off={isFull && !spareRow(rows)}
          onClick={() => setRows((rows) => withComputer(rows, climbers, say("computer_name")))}
        >
          <Head climber="fox" computer="easy" />
          {say("add_computer")}
        </Button>
      </div>
    </fieldset>
  );
}

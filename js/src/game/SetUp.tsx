import { useState } from "preact/hooks";
import { Settings } from "../frame/Settings";
import { StartForm } from "../frame/StartForm";
import { useView } from "../link/view";
import type { BoardView, Level, NewSeat, SetUp as SetUpView, Start, Table } from "../messages";
import { Cards } from "../parts/Cards";
import { Select } from "../parts/Select";
import { Players, personOf, type Row } from "./Players";

interface Props {
  setUp: SetUpView;
  /** The game that is on now, whose players are likely to play the next. */
  table?: Table;
  onStarted?: () => void;
}

/** A game with a single level has no use for the one that was chosen for Everest. */
function whoOf(computer: Level | null, levels: Level[]): NewSeat["who"] {
  if (!computer) return "person";
  return levels.includes(computer) ? computer : (levels[0] ?? computer);
}

export function SetUp({ setUp, table, onStarted }: Props) {
  const { model, say } = useView();
  const [game, setGame] = useState(table?.board.game ?? "everest");
  const rowsNow = table?.board.game === "everest" && table.board.sheets[0]?.length;
  const [short, setShort] = useState(rowsNow ? rowsNow === 1 : setUp.short === true);
  const [rows, setRows] = useState<Row[]>(
    () => table?.players.map((seat) => ({ ...personOf(), ...seat })) ?? [personOf(), personOf()],
  );
  const [youngest, setYoungest] = useState<number>();
  const games = setUp.games.map((choice) => choice.game as BoardView["game"]);
  const levels = setUp.games[games.indexOf(game)]?.levels ?? [];

  const command = (): Start => {
    const named = rows.filter((row) => row.name.trim());
    const seated = named.length ? named : rows.slice(0, 1);
    const players = seated.map(({ name, computer }) => ({
      name,
      who: whoOf(computer, levels),
    }));
    const first = seated.findIndex((row) => row.id === youngest);
    return { do: "start", game, players, youngest: Math.max(first, 0), short };
  };

  return (
    <StartForm command={command} games={games} onStarted={onStarted}>
      <Cards
        legend={say("which_game")}
        value={game}
        options={games.map((name) => [
          name,
          <>
            <b>{say(name)}</b> <small>{say(`about_${name}`)}</small>
          </>,
        ])}
        onChoose={setGame}
      />
      <Players {...{ rows, setRows, youngest, setYoungest, levels }} most={setUp.most} />
      <div class="ew-row">
        {game === "everest" && setUp.short !== null && !model.get("locked") && (
          <Select
            label={say("length")}
            value={short ? "short" : "long"}
            options={(["long", "short"] as const).map((length) => [length, say(length)])}
            onChoose={(length) => setShort(length === "short")}
          />
        )}
        <Settings />
      </div>
    </StartForm>
  );
}

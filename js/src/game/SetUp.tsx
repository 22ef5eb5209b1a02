import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import { Settings } from "../frame/Settings";
import { StartForm } from "../frame/StartForm";
import type { GameChoice, Level, MatchView, NewSeat, SetUpView, Start } from "../messages";
import { Cards } from "../parts/Cards";
import { Select } from "../parts/Select";
import { Players, personOf, type Row } from "./Players";

interface Props {
  setUp: SetUpView;
  /** The game that is on now, whose players are likely to play the next. */
  match?: MatchView;
  onStarted?: () => void;
}

/** A game with a single level has no use for one that was chosen for another game. */
function whoOf(computer: Level | null, levels: Level[]): NewSeat["who"] {
  if (!computer) return "person";
  return levels.includes(computer) ? computer : (levels[0] ?? computer);
}

export function SetUp({ setUp, match, onStarted }: Props) {
  const { say } = useView();
  const games = setUp.games.map((choice) => choice.game);
  const [game, setGame] = useState(match?.board.game ?? games[0]);
  const choice = setUp.games.find((each) => each.game === game) as GameChoice;
  const [short, setShort] = useState(setUp.short);
  const [rows, setRows] = useState<Row[]>(
    () => match?.players.map((seat) => ({ ...personOf(), ...seat })) ?? [personOf(), personOf()],
  );
  const [youngest, setYoungest] = useState<number>();
  const { levels } = choice;
  const routes = choice.chooses_sheets ? setUp.routes : [];
  const routeOf = (row: Row) =>
    row.route ?? new Map(setUp.routes_by_name).get(row.name.trim()) ?? setUp.route;

  const command = (): Start => {
    const named = rows.filter((row) => row.name.trim());
    const seated = named.length ? named : rows.slice(0, 1);
    const players = seated.map((row) => ({
      name: row.name,
      who: whoOf(row.computer, levels),
      route: routeOf(row),
    }));
    const first = seated.findIndex((row) => row.id === youngest);
    return { do: "start", game: choice.game, players, youngest: Math.max(first, 0), short };
  };

  return (
    <StartForm
      command={command}
      filter={(copy) => games.some((name) => name === copy.game)}
      onStarted={onStarted}
    >
      <Cards
        legend={say("which_game")}
        value={choice.game}
        options={games.map((name) => [
          name,
          <>
            <b>{say(name)}</b> <small>{say(`about_${name}`)}</small>
          </>,
        ])}
        onChoose={setGame}
      />
      <Players
        {...{ rows, setRows, youngest, setYoungest, levels, routes, routeOf }}
        most={setUp.most}
      />
      <div class="ew-row">
        {choice.chooses_sheets && (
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

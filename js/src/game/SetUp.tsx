import { useState } from "preact/hooks";
import { useView } from "../connection/view";
import { StartForm } from "../frame/StartForm";
import type {
  GameChoice,
  GameName,
  Level,
  MatchView,
  NewSeat,
  SetUpView,
  Start,
} from "../messages";
import { Cards } from "../parts/Cards";
import { useRadioGroup } from "../parts/radio-group";
import { Select } from "../parts/Select";
import { DRAWINGS } from "./boards/boards";
import { Players } from "./Players";
import { changed, type Row, rowOf, withAtLeast } from "./rows";
import { SeatOptions } from "./SeatOptions";

interface Props {
  setUp: SetUpView;
  /** The game that is on now, whose players are likely to play the next. */
  match?: MatchView;
  onStarted?: () => void;
}

/** A level chosen for another game falls back to this game's first level. */
function whoOf(computer: Level | null, levels: Level[]): NewSeat["who"] {
  if (!computer) return "person";
  return levels.includes(computer) ? computer : (levels[0] ?? computer);
}

export function SetUp({ setUp, match, onStarted }: Props) {
  const { personal, say, nameOf } = useView();
  const group = useRadioGroup();
  const games = setUp.games.map((choice) => choice.game);
  const [game, setGame] = useState(match?.board.game ?? games[0]);
  const choiceOf = (name?: GameName) =>
    setUp.games.find((each) => each.game === name) as GameChoice;
  const choice = choiceOf(game);
  const [short, setShort] = useState(setUp.short);
  const { climbers } = setUp;
  const [last] = useState(() =>
    match?.players.map((player, seat) =>
      rowOf({ ...player, name: nameOf(seat), lastRoute: setUp.seat_routes[seat] }),
    ),
  );
  const [rows, setRows] = useState(() => last ?? withAtLeast(2, [], climbers));
  const [youngest, setYoungest] = useState<number>();
  const first = Math.max(
    rows.findIndex((row) => row.id === youngest),
    0,
  );
  const { levels, fewest } = choice;
  const routes = choice.chooses_sheets ? setUp.routes : [];
  // A known name brings its route. A new name keeps the seat's, as when Ada becomes Ada B.
  const known = (name: string) =>
    last?.find((row) => row.name === name)?.lastRoute ?? new Map(personal.routes_by_name).get(name);
  const routeOf = (row: Row) => row.route ?? known(row.name.trim()) ?? row.lastRoute ?? setUp.route;

  const command = (): Start => {
    const players = rows.map((row) => ({
      name: row.name,
      who: whoOf(row.computer, levels),
      route: routeOf(row),
      climber: row.climber,
    }));
    return { do: "start", game: choice.game, players, youngest: first, short };
  };
  const choose = (name: GameName) => {
    setGame(name);
    setRows((rows) => withAtLeast(choiceOf(name).fewest, rows, climbers));
  };

  return (
    <StartForm
      command={command}
      filter={(copy) => games.some((name) => name === copy.game)}
      onStarted={onStarted}
      who={<Players {...{ rows, setRows, climbers, fewest }} />}
      what={
        <Cards
          legend={say("which_game")}
          value={choice.game}
          options={games.map((name) => [
            name,
            DRAWINGS[name].picture(),
            <>
              <b>{say(name)}</b> <small>{say(`about_${name}`)}</small>
            </>,
          ])}
          onChoose={choose}
        />
      }
      more={
        <>
          {rows.map((row, seat) => (
            <SeatOptions
              key={row.id}
              {...{ row, routes, levels }}
              number={seat + 1}
              change={(to) => setRows((rows) => changed(rows, row.id, to))}
              route={routeOf(row)}
              group={group}
              isYoungest={seat === first}
              onYoungest={() => setYoungest(row.id)}
            />
          ))}
          {choice.chooses_sheets && (
            <Select
              label={say("length")}
              value={short ? "short" : "long"}
              options={(["long", "short"] as const).map((length) => [length, say(length)])}
              onChoose={(length) => setShort(length === "short")}
            />
          )}
        </>
      }
    />
  );
}

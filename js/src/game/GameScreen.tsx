import { useAskedFor } from "../connection/asked";
import { useView } from "../connection/view";
import { GoOnOffer } from "../frame/Copies";
import { Frame, usePanel } from "../frame/Frame";
import { Menu, PanelButton } from "../frame/Menu";
import type { MatchView, GameScreen as Screen } from "../messages";
import { Button } from "../parts/Button";
import { helpPicture } from "../parts/HelpPicture";
import { Later } from "../parts/Later";
import { Memo } from "../parts/Memo";
import { Scene } from "../scene/Scene";
import { isOf, type StoredCopy } from "../storage/stored-copies";
import { drawingOf } from "./boards/boards";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { Review } from "./Review";
import { SetUp } from "./SetUp";
import { useTurn } from "./turn";

export function GameScreen({ screen: { set_up, may_start, match } }: { screen: Screen }) {
  const { say } = useView();
  if (match) return <Playing match={match} setUp={set_up} mayStart={may_start} />;
  return (
    <Frame
      scene={
        <Scene>
          <h2>{say("who_plays")}</h2>
        </Scene>
      }
      spoken={say("who_plays")}
      sky="ew-over-panel"
    >
      <div class="ew-panel">{set_up && <SetUp setUp={set_up} />}</div>
    </Frame>
  );
}

interface Props {
  match: MatchView;
  setUp: Screen["set_up"];
}

function NewGame({ match, setUp, onStarted }: Props & { onStarted: () => void }) {
  const sent = useAskedFor("set_up", setUp);
  return sent && <SetUp setUp={sent} match={match} onStarted={onStarted} />;
}

function Playing({ match, setUp, mayStart }: Props & { mayStart: boolean }) {
  const { language, personal, say, send } = useView();
  const panel = usePanel<"help" | "menu" | "set-up" | "review">();
  const { board, players, review } = match;

  const { Caption } = drawingOf(board);
  // Without a set-up screen the cell decides who plays.
  const filter = (copy: StoredCopy) =>
    mayStart ? copy.game === board.game : isOf(copy, board.game, personal.names);
  const panels = {
    help: <HowToPlay sent={match.how_to_play} />,
    menu: (
      <Menu filter={filter} onOpened={panel.close}>
        {mayStart && <Button onClick={() => panel.show("set-up")}>{say("new_game")}</Button>}
      </Menu>
    ),
    "set-up": <NewGame setUp={setUp} match={match} onStarted={panel.close} />,
    review: review && <Review reviews={review} players={players} />,
  };
  const shown = panel.name && panels[panel.name];
  const turn = useTurn(match, Boolean(shown));
  const climbs = players.map(({ climber, computer }, seat) => {
    const [step = 0, steps = 1] = match.climbs[seat] ?? [];
    return { climber, computer, step, steps };
  });
  const lookBack = () => {
    panel.show("review");
    send({ do: "review" });
  };

  return (
    <Frame
      scene={
        <Later of={[climbs, match.seat, match.winners, Caption && board, language.code]}>
          <Scene
            climbs={climbs}
            active={match.seat}
            cheer={match.winners.length ? say("cheer") : ""}
          >
            {Caption && <Caption match={match} board={board} />}
          </Scene>
        </Later>
      }
      tools={
        <Memo of={[panel.name, language.code]}>
          <PanelButton opens="help" {...panel.toggle("help")} />
          <PanelButton opens="menu" {...panel.toggle("menu")} />
        </Memo>
      }
      offer={<GoOnOffer />}
      help={helpPicture(turn.help)}
      onTap={turn.hurry}
      sky={players.length > 3 ? "ew-low" : undefined}
      spoken={turn.spoken}
      panel={shown}
      onClose={panel.close}
    >
      <Match match={match} turn={turn} onLookBack={lookBack} />
    </Frame>
  );
}

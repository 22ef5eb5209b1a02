import { useView } from "../connection/view";
import { Frame, usePanel } from "../frame/Frame";
import { Menu, MenuButton } from "../frame/Menu";
import type { MatchView, GameScreen as Screen } from "../messages";
import { Button } from "../parts/Button";
import { Memo } from "../parts/Memo";
import { Title } from "../parts/Title";
import { isOf, type StoredCopy } from "../storage/stored-copies";
import { drawingOf } from "./boards/boards";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { Review } from "./Review";
import { SetUp } from "./SetUp";
import { useTurn } from "./turn";

export function GameScreen({ screen: { set_up, match } }: { screen: Screen }) {
  const { say } = useView();
  if (match) return <Playing match={match} setUp={set_up} />;
  return (
    <Frame scene={<Title text={say("everest")} />} spoken="">
      <div class="ew-panel">{set_up && <SetUp setUp={set_up} />}</div>
    </Frame>
  );
}

function Playing({ match, setUp }: { match: MatchView; setUp: Screen["set_up"] }) {
  const { language, say, send } = useView();
  const panel = usePanel<"help" | "menu" | "set-up" | "review">();
  const { board, players, review } = match;

  const { Scene } = drawingOf(board);
  const names = players.map((player) => player.name);
  // Without a set-up screen the cell decides who plays.
  const filter = (copy: StoredCopy) =>
    setUp ? copy.game === board.game : isOf(copy, board.game, names);
  const panels = {
    help: <HowToPlay sent={match.how_to_play} />,
    menu: (
      <Menu filter={filter} onOpened={panel.close}>
        {setUp && <Button onClick={() => panel.show("set-up")}>{say("new_game")}</Button>}
      </Menu>
    ),
    "set-up": setUp && <SetUp setUp={setUp} match={match} onStarted={panel.close} />,
    review: review && <Review reviews={review} players={players} />,
  };
  const shown = panel.name && panels[panel.name];
  const turn = useTurn(match, Boolean(shown));
  const lookBack = () => {
    panel.show("review");
    send({ do: "review" });
  };

  return (
    <Frame
      scene={
        <Memo of={[board, players, match.winners, language.code]}>
          <Scene match={match} board={board} />
        </Memo>
      }
      tools={
        <Memo of={[panel.name, language.code]}>
          <Button {...panel.toggle("help")}>{say("how_to_play")}</Button>
          <MenuButton {...panel.toggle("menu")} />
        </Memo>
      }
      spoken={turn.spoken}
      panel={shown}
      onClose={panel.close}
    >
      <Match match={match} turn={turn} onLookBack={lookBack} />
    </Frame>
  );
}

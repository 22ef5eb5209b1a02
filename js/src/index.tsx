// The board: a game, a practice, or a class's list of names.
import { GameScreen } from "./game/GameScreen";
import { LobbyScreen } from "./lobby/LobbyScreen";
import { PracticeScreen } from "./practice/PracticeScreen";
import { LiveCopy } from "./storage/live-copy";
import { tableWidget } from "./widget";
import "./styles/index.css";

export default () =>
  tableWidget(
    ({ screen }) => (
      <>
        {screen.kind === "game" && <GameScreen screen={screen} />}
        {screen.kind === "practice" && <PracticeScreen screen={screen} />}
        {screen.kind === "lobby" && <LobbyScreen screen={screen} />}
      </>
    ),
    { Copy: LiveCopy },
  );

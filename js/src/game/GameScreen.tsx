import { Frame, usePanel } from "../frame/Frame";
import { Menu, MenuButton } from "../frame/Menu";
import { useView } from "../link/view";
import type { GameScreen as Screen, Table as TableView } from "../messages";
import { Button } from "../parts/Button";
import { Memo } from "../parts/Memo";
import { Title } from "../parts/Title";
import { Scene } from "./boards/Board";
import { HowToPlay } from "./HowToPlay";
import { Review } from "./Review";
import { SetUp } from "./SetUp";
import { Table } from "./Table";
import { useTurn } from "./turn";

export function GameScreen({ screen: { set_up, table } }: { screen: Screen }) {
  const { say } = useView();
  if (table) return <Playing table={table} setUp={set_up} />;
  return (
    <Frame scene={<Title text={say("everest")} />} spoken="">
      <div class="ew-panel">{set_up && <SetUp setUp={set_up} />}</div>
    </Frame>
  );
}

function Playing({ table, setUp }: { table: TableView; setUp: Screen["set_up"] }) {
  const { model, say, send } = useView();
  const panel = usePanel<"help" | "menu" | "set-up" | "review">();
  const { board, players } = table;

  const review = board.game === "everest" && board.review;
  const panels = {
    help: <HowToPlay game={board.game} example={model.get("_example") ?? []} />,
    menu: (
      <Menu games={setUp ? [board.game] : []} onOpened={panel.close}>
        {setUp && <Button onClick={() => panel.show("set-up")}>{say("new_game")}</Button>}
      </Menu>
    ),
    "set-up": setUp && <SetUp setUp={setUp} table={table} onStarted={panel.close} />,
    review: review && <Review reviews={review} players={players} />,
  };
  const shown = panel.name && panels[panel.name];
  const turn = useTurn(table, Boolean(shown));
  const lookBack = () => {
    panel.show("review");
    send({ do: "review" });
  };

  return (
    <Frame
      scene={
        <Memo of={[board, players, table.winners, model.get("language")]}>
          <Scene table={table} />
        </Memo>
      }
      tools={
        <Memo of={[panel.name, model.get("language")]}>
          <Button {...panel.toggle("help")}>{say("how_to_play")}</Button>
          <MenuButton {...panel.toggle("menu")} />
        </Memo>
      }
      spoken={turn.spoken}
      panel={shown}
      onClose={panel.close}
    >
      <Table table={table} turn={turn} onLookBack={lookBack} />
    </Frame>
  );
}

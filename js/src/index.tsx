import type { AnyWidget } from "@anywidget/types";
import { render } from "preact";
import type { Traits } from "./connection/model";
import { View, ViewContext, type WidgetStorage } from "./connection/view";
import { GameScreen } from "./game/GameScreen";
import { guardInput } from "./input/guards";
import { LobbyScreen } from "./lobby/LobbyScreen";
import { PracticeScreen } from "./practice/PracticeScreen";
import { ProjectorScreen } from "./projector/ProjectorScreen";
import { ChosenSettings } from "./storage/chosen-settings";
import { LiveCopy } from "./storage/live-copy";
import "./styles/index.css";

function Widget({ view }: { view: View }) {
  const { id, screen } = view.state;
  return (
    // In a class the table changes, and nothing of the last one may stay picked or open.
    <ViewContext.Provider value={view} key={view.pupils && id}>
      {/* Python puts a picture below the widget, for when no board can be drawn. */}
      <style>{`.ew-fallback-${id}{display:none}`}</style>
      {screen.kind === "game" && <GameScreen screen={screen} />}
      {screen.kind === "practice" && <PracticeScreen screen={screen} />}
      {screen.kind === "lobby" && <LobbyScreen screen={screen} />}
      {screen.kind === "projector" && <ProjectorScreen screen={screen} />}
    </ViewContext.Provider>
  );
}

export default (() => {
  let storage: WidgetStorage;
  return {
    // Once for the widget, however many views it has: a cell may remove the last of them.
    initialize({ model }) {
      storage = { copy: new LiveCopy(model), settings: new ChosenSettings(model) };
    },
    render({ model, el, signal }) {
      const draw = () => signal.aborted || render(<Widget view={view} />, el);
      const view = new View(model, storage, el, signal, draw);
      el.classList.add("ew");
      guardInput(el, signal);
      draw();
      return () => render(null, el);
    },
  };
}) satisfies AnyWidget<Traits>;

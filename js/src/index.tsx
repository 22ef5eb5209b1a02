import type { AnyWidget } from "@anywidget/types";
import { render } from "preact";
import { LatestState } from "./connection/latest-state";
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
  let latest: LatestState;
  let storage: WidgetStorage;
  return {
    // Once for the widget, however many views it has: a cell may remove the last of them.
    initialize({ model }) {
      latest = new LatestState(model);
      latest.whenKnown(() => {
        const copy = new LiveCopy(model, latest);
        storage = { latest, copy, settings: new ChosenSettings(model, latest.state) };
      });
    },
    render({ model, el }) {
      const removed = new AbortController(); // Our own, since anywidget 0.9 gives none.
      const { signal } = removed;
      el.classList.add("ew");
      latest.askIfUnknown(el, signal);
      latest.whenKnown(() => {
        const draw = () => signal.aborted || render(<Widget view={view} />, el);
        const view = new View(model, storage, el, signal, draw);
        guardInput(el, signal);
        draw();
      }, signal);
      return () => {
        removed.abort();
        render(null, el);
      };
    },
  };
}) satisfies AnyWidget<Traits>;

import type { AnyWidget } from "@anywidget/types";
import { render } from "preact";
import { guardClicks, guardFocus, guardKeys } from "./frame/guards";
import { GameScreen } from "./game/GameScreen";
import { watchShelf } from "./link/shelf";
import { type Traits, View, ViewContext } from "./link/view";
import { PracticeScreen } from "./practice/PracticeScreen";
import { HintScreen } from "./projector/HintScreen";
import "./styles/index.css";

function Widget({ view }: { view: View }) {
  const { id, screen } = view.state;
  return (
    <ViewContext.Provider value={view}>
      {/* Python puts a picture below the widget, for when no board can be drawn. */}
      <style>{`.ew-still-${id}{display:none}`}</style>
      {screen.widget === "game" && <GameScreen screen={screen} />}
      {screen.widget === "hint" && <HintScreen screen={screen} />}
      {screen.widget === "practice" && <PracticeScreen screen={screen} />}
    </ViewContext.Provider>
  );
}

export default {
  // Not for each view: the last copy may arrive just after a cell has removed its view.
  initialize: ({ model }) => watchShelf(model),
  render({ model, el, signal }) {
    const draw = () => signal.aborted || render(<Widget view={view} />, el);
    const view = new View(model, el, signal, draw);
    el.classList.add("ew");
    guardKeys(el, signal);
    guardClicks(el, signal);
    guardFocus(el, signal);
    draw();
    return () => render(null, el);
  },
} satisfies AnyWidget<Traits>;

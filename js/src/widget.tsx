// The anywidget for any of Python's tables. `Screen` draws what the table sends.
import type { AnyWidget, RenderProps } from "@anywidget/types";
import { type FunctionComponent, render } from "preact";
import type { Traits } from "./connection/model";
import { LatestPersonal } from "./connection/personal";
import { View, ViewContext, type WidgetStorage } from "./connection/view";
import { WordingContext } from "./connection/wording";
import { keepStepInView } from "./frame/lesson-step";
import { guardInput } from "./input/guards";
import type { State } from "./messages";
import { ChosenSettings } from "./storage/chosen-settings";
import type { LiveCopy } from "./storage/live-copy";

type Screen = FunctionComponent<Pick<State, "screen">>;
type Props = RenderProps<Traits>;

interface Options {
  classes?: string[];
  /** Passed in, so that a widget with no file doesn't carry the code that stores one. */
  Copy?: typeof LiveCopy;
}

export function tableWidget(Screen: Screen, { classes = [], Copy }: Options) {
  let storage: WidgetStorage;
  let wasReplaced = false;
  return {
    // Storage belongs to the widget and not to a view, since a cell may remove every view.
    initialize({ model }) {
      const [personal, copy] = [new LatestPersonal(model), Copy && new Copy(model)];
      storage = { personal, copy, settings: new ChosenSettings(model) };
      // Only a page that has just loaded can hold an output that a later run has removed.
      wasReplaced = Boolean(model.get("_newer"));
    },
    render(props) {
      props.el.classList.add("ew", ...classes);
      const removed = new AbortController(); // Colab's anywidget gives no signal.
      const { signal } = removed;
      const showOwn = () => signal.aborted || showBoard(Screen, storage, props, signal);
      if (wasReplaced && props.model.get("_newer")) showNewer(props, signal).catch(showOwn);
      else showOwn();
      return () => removed.abort();
    },
  } satisfies AnyWidget<Traits>;
}

/** Python puts a picture below the widget, for when no board can be drawn. */
const hidePicture = ({ id }: State) => <style>{`.ew-fallback-${id}{display:none}`}</style>;

function showBoard(Screen: Screen, storage: WidgetStorage, props: Props, signal: AbortSignal) {
  const { model, el } = props;
  const draw = () =>
    signal.aborted ||
    render(
      // In a class the table changes, and nothing of the last one may stay picked or open.
      <ViewContext.Provider value={view} key={view.pupils && view.state.id}>
        <WordingContext.Provider value={view}>
          {hidePicture(view.state)}
          <Screen screen={view.state.screen} />
        </WordingContext.Provider>
      </ViewContext.Provider>,
      el,
    );
  const view = new View(model, storage, el, signal, draw);
  guardInput(el, signal);
  signal.addEventListener("abort", () => render(null, el));
  draw();
  keepStepInView(el, signal);
}

/** After its cell has run again, a widget shows the one that took its place. */
async function showNewer({ model, el, host }: Props, signal: AbortSignal) {
  const newer = await host.getWidget(`anywidget:${model.get("_newer")}`);
  signal.throwIfAborted();
  const inner = document.createElement("div");
  render(hidePicture(model.get("_state")), el);
  el.append(inner);
  signal.addEventListener("abort", () => inner.remove());
  await newer.render({ el: inner, signal });
}

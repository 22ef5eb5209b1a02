import { LatestState } from "../src/connection/latest-state";
import { View } from "../src/connection/view";
import { ChosenSettings } from "../src/storage/chosen-settings";
import { LiveCopy } from "../src/storage/live-copy";
import { MockModel } from "./mock-model";

/** A view whose first hello has been answered. */
export function mockView(model = new MockModel()) {
  const latest = new LatestState(model.asModel);
  const storage = {
    latest,
    copy: new LiveCopy(model.asModel, latest),
    settings: new ChosenSettings(model.asModel, latest.state),
  };
  const { signal } = new AbortController();
  const view = new View(model.asModel, storage, document.createElement("div"), signal, () => {});
  model.reply();
  return { model, view };
}

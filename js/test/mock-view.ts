import { LatestPersonal } from "../src/connection/personal";
import { View } from "../src/connection/view";
import { ChosenSettings } from "../src/storage/chosen-settings";
import { LiveCopy } from "../src/storage/live-copy";
import { MockModel } from "./mock-model";

/** A view whose first hello has been answered. */
export function mockView(model = new MockModel()) {
  const storage = {
    personal: new LatestPersonal(model.asModel),
    copy: new LiveCopy(model.asModel),
    settings: new ChosenSettings(model.asModel),
  };
  const { signal } = new AbortController();
  const view = new View(model.asModel, storage, document.createElement("div"), signal, () => {});
  model.reply();
  return { model, view };
}

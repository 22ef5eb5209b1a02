import type { AnyModel } from "@anywidget/types";

/** Whether the widget came from an export or a saved notebook, and so has no Python to ask. */
export async function isPicture(model: Pick<AnyModel, "widget_manager">, id?: string) {
  try {
    const own: object = await model.widget_manager.get_model(id ?? "");
    return "comm_live" in own && !own.comm_live;
  } catch {
    return false; // A host without Jupyter's widget manager, such as marimo or a plain page.
  }
}

import type { AnyWidget } from "@anywidget/types";
import { mount } from "./mount";
import type { Traits } from "./view";
import "./styles/index.css";

export default (() => ({
  render: ({ model, el }) => mount(model, el),
})) satisfies AnyWidget<Traits>;

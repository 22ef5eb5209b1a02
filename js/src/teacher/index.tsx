import type { AnyWidget } from "@anywidget/types";
import { mount } from "./mount";
import "./styles/index.css";

export default (() => ({
  render: ({ model, el, signal }) => mount(model, el, signal),
})) satisfies AnyWidget<{ _words: string }>;

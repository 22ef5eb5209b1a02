import type { AnyWidget } from "@anywidget/types";
import { mount } from "./mount";
import "./styles/index.css";

export default (() => ({
  render: ({ model, el }) => mount(model, el),
})) satisfies AnyWidget<{ _words: string }>;

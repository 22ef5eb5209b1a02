// Python's HintWidget.
import { ProjectorScreen } from "../projector/ProjectorScreen";
import { tableWidget } from "../widget";
import "./hints.css";

export default () =>
  tableWidget(({ screen }) => screen.kind === "projector" && <ProjectorScreen screen={screen} />, {
    classes: ["ew-hints-widget"],
  });

// Python's SheetWidget. A tap goes to Python as a message, and changes nothing here.
import type { AnyWidget } from "@anywidget/types";
import { useEffect, useRef, useState } from "preact/hooks";
import { useWording } from "../connection/wording";
import type { SheetView, Words } from "../messages";
import { Sheet } from "../parts/Sheet";
import { type PartModel, showPart } from "./part";
import "./sheet.css";

interface Traits {
  /** Null for a moment, if a trait link has set it to None. */
  sheet: SheetView | null;
}

function OwnSheet({ model }: { model: PartModel<Traits> }) {
  const { say } = useWording();
  const sheet = model.get("sheet");
  const last = useRef({ sheet, before: sheet });
  if (sheet !== last.current.sheet) last.current = { sheet, before: last.current.sheet };
  const [error, setError] = useState<string>();
  useEffect(() => model.on("msg:custom", (message) => setError(message?.error)), []);
  if (!sheet) return null;
  const onTap = (number: number, row: 0 | 1) => {
    setError(undefined);
    model.send({ number, row });
  };
  return (
    <>
      <Sheet sheet={sheet} before={last.current.before ?? sheet} onTap={onTap} />
      {error && (
        <p class="ew-notice" role="alert">
          {say("failed", { error })}
        </p>
      )}
    </>
  );
}

export default {
  render: (props) =>
    showPart<Traits>(props, "sheet", ["sheet"], () => <OwnSheet model={props.model} />),
} satisfies AnyWidget<Traits & { _words: Words }>;

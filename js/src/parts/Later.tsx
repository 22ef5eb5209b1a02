import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Draws changes only after the rest has been painted, so that scenery never delays a tap. */
export function Later({ of, children }: { of: unknown; children: ComponentChildren }) {
  const [shown, setShown] = useState(children);
  useEffect(() => setShown(children), [JSON.stringify(of)]);
  return shown;
}

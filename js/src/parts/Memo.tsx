import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

/** Draws its children anew only when `of` changes. By value, since every update has new arrays. */
export function Memo({ of, children }: { of: unknown; children: ComponentChildren }) {
  return useMemo(() => children, [JSON.stringify(of)]);
}

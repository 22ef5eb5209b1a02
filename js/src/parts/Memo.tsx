import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

/**
 * Redraws its children only when `of` changes. It compares by value, since every update has new
 * arrays.
 */
export function Memo({ of, children }: { of: unknown; children: ComponentChildren }) {
  return useMemo(() => children, [JSON.stringify(of)]);
}

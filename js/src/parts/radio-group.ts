import { useMemo } from "preact/hooks";

/** A unique group name. Without a form, radio buttons of one name are grouped page-wide. */
export const useRadioGroup = () => useMemo(() => Math.random().toString(36), []);

import { useMemo } from "preact/hooks";

/** A name of its own. With no form, radio buttons of one name are one group in the whole page. */
export const useRadioGroup = () => useMemo(() => Math.random().toString(36), []);

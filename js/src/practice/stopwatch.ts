import { useEffect, useMemo, useRef } from "preact/hooks";

/**
 * Gives the seconds since `question` came, or nothing if the page was hidden in between. The
 * first question that a view draws is not timed, since the child may have seen it before.
 */
export function useStopwatch(question: string): () => number | undefined {
  const first = useRef(question);
  const watch = useMemo(
    () => ({ began: performance.now(), isTrue: question !== first.current && !document.hidden }),
    [question],
  );
  useEffect(() => {
    const spoil = () => (watch.isTrue = false);
    document.addEventListener("visibilitychange", spoil);
    return () => document.removeEventListener("visibilitychange", spoil);
  }, [watch]);
  return () => (watch.isTrue ? (performance.now() - watch.began) / 1000 : undefined);
}

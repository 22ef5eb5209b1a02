import { useEffect, useMemo } from "preact/hooks";
import { useView } from "../connection/view";
import type { MatchView } from "../messages";
import { isSpeaking } from "../sound/speech";

const TURN_MS = 3000;
const SHORTEST_STEP_MS = 150;

/** Paces a computer's turn. During that turn, returns a function that finishes it at once. */
export function useComputer(match: MatchView, paused: boolean): (() => void) | undefined {
  const { state, queue, send } = useView();
  const isPlaying = match.main === "watch" && !paused && queue.status === "live";
  const endsAt = useMemo(() => performance.now() + TURN_MS, [isPlaying && match.turn]);

  // Each view has a timer, but only the first step that names this revision counts.
  useEffect(() => {
    if (!isPlaying) return;
    const step = () => {
      if (isSpeaking()) timer = setTimeout(step, SHORTEST_STEP_MS);
      else send({ do: "step" });
    };
    const share = (endsAt - performance.now()) / match.steps_left;
    let timer = setTimeout(step, Math.max(share, SHORTEST_STEP_MS));
    return () => clearTimeout(timer);
  }, [isPlaying && state.revision]);

  return isPlaying ? () => send({ do: "hurry" }) : undefined;
}

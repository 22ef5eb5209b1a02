import { useView } from "../connection/view";
import type { MatchView } from "../messages";
import { faceClass } from "../parts/Dice";
import { usePicks } from "../parts/picks";

/** The faces tapped in so far, or null when no throw is due. The last one sends them. */
export function useThrow(match: MatchView) {
  const { model } = useView();
  const faces = usePicks(`${match.turn} ${match.rolled}`);
  if (match.main !== "roll" || !model.get("real_dice")) return null;
  return {
    dice: match.dice.map((_, place) => faces.places[place] ?? 0),
    remove: (place: number) => faces.set(faces.places.filter((_, other) => other !== place)),
    removeLast: () => faces.set(faces.places.slice(0, -1)),
    add(face: number) {
      faces.set([...faces.places, face]);
      if (faces.places.length === match.dice.length) faces.spend((dice) => ({ do: "throw", dice }));
    },
  };
}

/** It stays between throws, dimmed, so that the board doesn't move. */
export function FacePad({ faces, onTap }: { faces: number[]; onTap?: (face: number) => void }) {
  const { say } = useView();
  return (
    <div class={onTap ? "ew-dice ew-pad" : "ew-dice ew-pad ew-used"}>
      {faces.map((face) => (
        <button
          key={face}
          type="button"
          class="ew-die"
          aria-label={say("face", { face })}
          aria-disabled={!onTap || undefined}
          data-repeats
          onClick={() => onTap?.(face)}
        >
          <i class={faceClass(face)} data-face={face} />
        </button>
      ))}
    </div>
  );
}

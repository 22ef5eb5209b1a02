import { useView } from "../connection/view";
import type { MatchView } from "../messages";
import { countsAs } from "../parts/Dice";
import { usePicks } from "../parts/picks";

/** The faces entered so far, or null when no throw is due. The last face sends the throw. */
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
  const isOrdinary = faces.every((face, index) => face === index + 1);
  return (
    <div class={onTap ? "ew-dice ew-pad" : "ew-dice ew-pad ew-used"}>
      {faces.map((face, index) => (
        <button
          key={index}
          type="button"
          class={isOrdinary ? "ew-die" : "ew-counts-as"}
          aria-label={say(isOrdinary ? "face" : "face_as", { face, side: index + 1 })}
          aria-disabled={!onTap || undefined}
          data-repeats
          onClick={() => onTap?.(face)}
        >
          {isOrdinary ? <i class="ew-face" data-face={face} /> : countsAs(face, index)}
        </button>
      ))}
    </div>
  );
}

import { useEffect, useState } from "preact/hooks";
import { useView } from "../connection/view";
import { Button } from "../parts/Button";
import { sentence } from "../parts/Sentence";

const PAUSE_MS = 1000;

/**
 * A child may still be tapping to hurry a computer when it wins. So Play again is not where the
 * big button was, and works only after a pause in the tapping.
 */
export function GameOver({ onLookBack }: { onLookBack?: () => void }) {
  const { el, send, say } = useView();
  const [hasPaused, setPaused] = useState(false);
  useEffect(() => {
    if (hasPaused) return;
    let timer: ReturnType<typeof setTimeout>;
    const restart = () => {
      clearTimeout(timer);
      timer = setTimeout(() => setPaused(true), PAUSE_MS);
    };
    restart();
    el.addEventListener("pointerdown", restart);
    return () => {
      clearTimeout(timer);
      el.removeEventListener("pointerdown", restart);
    };
  }, [hasPaused]);
  return (
    <>
      <Button class="ew-main ew-again" off={!hasPaused} onClick={() => send({ do: "again" })}>
        {sentence(say("again"))}
      </Button>
      {onLookBack ? (
        <Button class="ew-look-back" data-home onClick={onLookBack}>
          {sentence(say("review"))}
        </Button>
      ) : (
        <i class="ew-look-back" />
      )}
    </>
  );
}

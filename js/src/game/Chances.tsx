import { useEffect } from "preact/hooks";
import { useView } from "../connection/view";
import type { PlayerReview } from "../messages";
import { sentence } from "../parts/Sentence";

const ASK_MS = 500;

/** One player's chance to win, turn by turn. Its room is kept while Python works it out. */
export function Chances({
  review: { chances, lucky },
  seat,
}: {
  review: PlayerReview;
  seat: number;
}) {
  const { queue, say, nameOf } = useView();
  useEffect(() => {
    const timer = chances ? undefined : setInterval(() => queue.hello(), ASK_MS);
    return () => clearInterval(timer);
  }, [!chances]);
  if (chances?.length === 0) return null;
  const shares = chances ?? [];
  const x = (at: number) => (100 * at) / (shares.length - 1);
  return (
    <figure class="ew-climbs ew-chances">
      <figcaption>{sentence(say("chance_to_win", { name: nameOf(seat) }))}</figcaption>
      <div class="ew-plot" role="img" aria-label={`${shares.join("%, ")}%`} data-top="100%">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline
            class="ew-chosen"
            points={shares.map((share, at) => `${x(at)},${100 - share}`).join(" ")}
          />
        </svg>
        {chances &&
          lucky.map((at) => (
            <i key={at} style={{ left: `${x(at)}%`, bottom: `${shares[at]}%` }}>
              ★
            </i>
          ))}
      </div>
      <p class="ew-axis" aria-hidden={Boolean(chances)}>
        <span>0%</span>
        <span>{say(chances ? "climb_turns" : "coach_loading")}</span>
        <span />
      </p>
    </figure>
  );
}

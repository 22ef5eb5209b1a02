import { useEffect, useState } from "preact/hooks";
import { useView } from "../connection/view";
import type { Moment, Note, PlayerReview, Seat } from "../messages";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Choices } from "../parts/Line";
import { sentence } from "../parts/Sentence";
import { SheetPicture } from "../parts/Sheet";
import { Head } from "../scene/Climber";
import { Chances } from "./Chances";
import { Climbs } from "./Climbs";

/** After the win: each climb, what was luck, and the turns worth another try. */
export function Review({ reviews, players }: { reviews: PlayerReview[]; players: Seat[] }) {
  const { say, word, nameOf, announce } = useView();
  // Players at other devices have no verdicts.
  const isOurs = (seat: number) => Boolean(reviews[seat]?.verdicts.length);
  const firstPerson = players.findIndex((player, seat) => !player.computer && isOurs(seat));
  const [seat, setSeat] = useState(Math.max(firstPerson, 0));
  const [tried, setTried] = useState<string>();
  const { verdicts, moments } = reviews[seat] as PlayerReview;
  useEffect(() => announce(verdicts.map(word).join(" ")), [seat]);
  const keyOf = (moment: Moment) => `${seat} ${moment.turn}`;
  const moment = moments.find((moment) => keyOf(moment) === tried);

  return (
    <div class={`ew-review ew-${players[seat]?.climber}`}>
      <div>
        <h2>{say("review")}</h2>
        <div class="ew-row">
          {players.map(
            (player, other) =>
              isOurs(other) && (
                <Button key={other} aria-pressed={other === seat} onClick={() => setSeat(other)}>
                  <Head {...player} />
                  <bdi class="ew-name">{nameOf(other)}</bdi>
                </Button>
              ),
          )}
        </div>
        <ul class="ew-rules">
          {verdicts.map((verdict) => (
            <li key={verdict.key}>{sentence(word(verdict))}</li>
          ))}
        </ul>
        {moments.length > 0 && <h3>{say("moments")}</h3>}
        <div class="ew-row">
          {moments.map((each) => (
            <Button
              key={keyOf(each)}
              aria-pressed={each === moment}
              onClick={() => setTried(each === moment ? undefined : keyOf(each))}
            >
              {say("moment", { turn: each.turn })}
            </Button>
          ))}
        </div>
      </div>
      {moment ? (
        <TryAgain key={tried} moment={moment} />
      ) : (
        <div>
          <Climbs climbs={reviews.map((review) => review.climb)} players={players} chosen={seat} />
          <Chances review={reviews[seat] as PlayerReview} seat={seat} />
        </div>
      )}
    </div>
  );
}

function TryAgain({ moment }: { moment: Moment }) {
  const { say, word, list, announce } = useView();
  const [chosen, setChosen] = useState<number>();
  const verdict = (index: number) => `${word(moment.verdicts[index] as Note)} ${word(moment.why)}`;
  const question = moment.played.length
    ? say("moment_played", { numbers: list(moment.played) })
    : say("moment_passed");
  const unmarked = moment.choices.map((c) => ({ ...c, line: { ...c.line, mark: null } }));
  const choose = (_: unknown, index: number) => {
    setChosen(index);
    announce(verdict(index));
  };
  return (
    <div>
      <SheetPicture sheet={moment.sheet} />
      <div class="ew-moment">
        <Dice dice={moment.dice} />
        <p class="ew-prompt">{sentence(chosen === undefined ? question : verdict(chosen))}</p>
      </div>
      <Choices
        choices={chosen === undefined ? unmarked : moment.choices}
        chosen={moment.choices[chosen ?? -1]}
        onChoose={choose}
      />
    </div>
  );
}

import { useView } from "../connection/view";
import type { MatchView, Note, Seat, Who } from "../messages";
import { AnswerButtons } from "../parts/Answers";
import { Button } from "../parts/Button";
import { Dice } from "../parts/Dice";
import { Equation } from "../parts/Equation";
import { HintPanel } from "../parts/HintPanel";
import { Icon } from "../parts/Icon";
import { Bubble } from "../parts/Prompt";
import { exact } from "../parts/Sentence";
import { Climber } from "../scene/Climber";
import { Pointer } from "../scene/Pointer";
import { drawingOf } from "./boards/boards";
import { GameOver } from "./GameOver";
import { MainButton } from "./MainButton";
import { FacePad, useThrow } from "./RealDice";
import type { Turn } from "./turn";

interface Props {
  match: MatchView;
  turn: Turn;
  onLookBack: () => void;
}

/** What every game has: whose turn it is, the dice, the buttons, a board and the hints. */
export function Match({ match, turn, onLookBack }: Props) {
  const { model, mistakeText, send, say } = useView();
  const { picks } = turn;
  const { Field, Seats } = drawingOf(match.board);
  const thrown = useThrow(match);
  const canPick = match.picking !== "none";
  const picked = canPick ? picks.places : match.picked;
  const dice = match.rolled ? match.dice : [];
  const undo = () => (thrown?.dice[0] ? thrown.removeLast() : send({ do: "undo" }));
  const onTap = (target: number, row: 0 | 1 = 0) =>
    turn.hurry || // During a computer's turn, the frame handles the tap.
    picks.spend((places, signs) => ({
      do: "tap",
      turn: match.turn,
      dice,
      places,
      signs,
      target,
      row,
    }));

  const free = match.dice.map((_, place) => !match.used.includes(place));
  const who = match.players[match.seat] as Seat;
  // After a refusal the sentence says what to do, and the hand might point elsewhere.
  const isGuided = match.guided && !turn.help && !mistakeText;
  const pointer = isGuided ? pointerFor(match, picked, Boolean(thrown)) : null;
  return (
    <div
      class={`ew-match ew-${who.climber} ${match.players.length > 3 ? "" : "ew-few"} ${match.has_minus ? "ew-with-minus" : ""}`}
    >
      <div class="ew-play">
        <Bubble
          who={who}
          heading={<Headline {...match.headline} />}
          text={turn.prompt}
          nudge={turn.nudge}
        />
        <div class="ew-hand">
          {thrown ? (
            <Dice dice={thrown.dice} onTap={thrown.remove} turnable />
          ) : (
            <Dice
              dice={match.dice}
              roll={match.rolled ? turn.roll : undefined}
              picked={picked}
              used={match.used}
              onTap={canPick ? picks.toggle : undefined}
            />
          )}
          {match.main === "again" ? (
            <GameOver onLookBack={match.can_review ? onLookBack : undefined} />
          ) : (
            <Equation
              equation={thrown?.dice[0] ? null : turn.equation}
              onFlip={turn.isAdding ? picks.flip : undefined}
            />
          )}
          <Button
            class="ew-undo"
            aria-label={say("undo")}
            title={say("undo")}
            off={!match.can_undo && !thrown?.dice[0]}
            onClick={undo}
          >
            <Icon name="undo" />
          </Button>
          <MainButton match={match} onDone={turn.done} isThrowing={Boolean(thrown)} />
          {(pointer === "main" || pointer === "dice") && <Pointer at={pointer} free={free} />}
        </div>
        {model.get("real_dice") && (
          <div class="ew-field">
            <FacePad faces={match.faces} onTap={thrown?.add} />
            {pointer === "pad" && <Pointer at="field" />}
          </div>
        )}
        <div class={match.asks_near ? "ew-field ew-near" : "ew-field"}>
          <div class={match.answers.length ? "ew-covered" : ""}>
            <Field match={match} board={match.board} onTap={onTap} />
          </div>
          {match.answers.length > 0 && <AnswerButtons answers={match.answers} onAnswer={onTap} />}
          {pointer === "field" && <Pointer at="field" />}
        </div>
        {Seats && <Seats match={match} board={match.board} />}
      </div>
      {match.hints && !match.winners.length && (
        <HintPanel
          hints={match.hints}
          rolled={match.rolled}
          picked={{
            places: picked,
            terms: picked.map((place) => match.dice[place] ?? 0),
            signs: canPick || picked.length < 2 ? picks.signs : (turn.equation?.signs ?? []),
          }}
          onPick={canPick ? picks.set : undefined}
        >
          <Climber {...who} />
        </HintPanel>
      )}
    </div>
  );
}

/** What to tap next. It points along the whole field, and so never at the answer. */
function pointerFor(match: MatchView, picked: number[], isThrowing: boolean) {
  if (isThrowing) return "pad";
  if (match.asks_near) return "field";
  if (match.main !== "done" && match.main !== "answer") return "main";
  return match.picking !== "none" && !picked.length ? "dice" : "field";
}

/** A long name is cut short, but the rest of the sentence never is. */
function Headline({ key, values }: Note) {
  const { say, list, nameOf } = useView();
  const { seats } = (values.name ?? values.names) as Who;
  const names = seats.length > 1 ? list(seats.map(nameOf)) : nameOf(seats[0] ?? 0);
  const [before = "", after = ""] = say(key, { name: "\n", names: "\n" }).split("\n");
  // One label for the whole heading, or a screen reader would pause at each part.
  const whole = `${before}${names}${after}`;
  return (
    <h2 aria-label={whole}>
      {exact(before)}
      <bdi class="ew-name">{exact(names)}</bdi>
      {exact(after)}
    </h2>
  );
}

import { useState } from "preact/hooks";
import type { AnswersView } from "../../messages";
import { Button } from "../../parts/Button";
import { Choose } from "../controls";
import { useTeacher } from "../view";

const NOBODY = 0;
const UNCHOSEN = -1;

/** Moves a stretch of one pupil's answers to another pupil, or drops it. */
export function Answers({ view: { pupil, lessons, lesson, answers } }: { view: AnswersView }) {
  const { state, language, send, say } = useTeacher();
  const [ends, setEnds] = useState<number[]>([]);
  const [to, setTo] = useState(UNCHOSEN);
  if (!answers.length) return <p>{say("no_tries")}</p>;
  const clock = new Intl.DateTimeFormat(language.code, { timeStyle: "medium" });
  const options: (readonly [number, string])[] = answers.map(({ number, time, text, is_right }) => [
    number,
    `${clock.format(time)} · ${text} ${is_right ? "✓" : "✗"}`,
  ]);
  const numbers = answers.map(({ number }) => number);
  const placeOf = (number = 0, otherwise: number) =>
    numbers.includes(number) ? numbers.indexOf(number) : otherwise;
  const [start, end] = [placeOf(ends[0], 0), placeOf(ends[1], numbers.length - 1)];
  const [first = 0, last = 0] = [numbers[start], numbers[end]];
  const count = Math.abs(end - start) + 1;
  const names = lessonNames(
    lessons.map(([, time]) => time),
    language.code,
  );
  const field = (
    name: string,
    value: number,
    choices: typeof options,
    set: (n: number) => void,
  ) => (
    <div class="ew-stack">
      <span aria-hidden="true">{name}</span>
      <Choose name={name} value={value} options={choices} onChoose={set} />
    </div>
  );
  const move = async () => {
    if (await send({ do: "move_answers", pupil, lesson, first, last, to })) setTo(UNCHOSEN);
  };
  return (
    <section class="ew-card" aria-label={say("move_answers")}>
      <div class="ew-row ew-fields">
        {field(
          say("tab_lesson"),
          lesson,
          lessons.map(([id], at) => [id, names[at] ?? ""]),
          (lesson) => send({ do: "answers", pupil, lesson }),
        )}
        {field(say("first_answer"), first, options, (number) => setEnds([number, last]))}
        {field(say("last_answer"), last, options, (number) => setEnds([first, number]))}
        {field(
          say("they_belong_to"),
          to,
          [
            [UNCHOSEN, "…"],
            [NOBODY, say("nobody")],
            ...state.pupils.flatMap(({ id, name }) => (id === pupil ? [] : [[id, name] as const])),
          ],
          setTo,
        )}
        <Button class="ew-primary" off={to === UNCHOSEN} onClick={move}>
          {say(to === NOBODY ? "drop_count" : "move_count", { count })}
        </Button>
      </div>
    </section>
  );
}

/** The day of each, with as much of its time as tells it from its neighbours. */
function lessonNames(times: number[], language: string): string[] {
  const day = { day: "numeric", month: "short" } as const;
  const minute = { ...day, hour: "numeric", minute: "numeric" } as const;
  const [days = [], minutes = [], seconds = []] = [
    day,
    minute,
    { ...minute, second: "numeric" as const },
  ].map((format) => times.map(new Intl.DateTimeFormat(language, format).format));
  const isOwn = (all: string[], at: number) => all[at] !== all[at - 1] && all[at] !== all[at + 1];
  return times.map((_, at) => ([days, minutes].find((all) => isOwn(all, at)) ?? seconds)[at] ?? "");
}

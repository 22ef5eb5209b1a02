import { useEffect, useRef, useState } from "preact/hooks";
import { saveAs } from "../../frame/FileButtons";
import type { Chart as ChartView, ProgressView } from "../../messages";
import { Button } from "../../parts/Button";
import { FactTables } from "../../parts/FactTables";
import { Memo } from "../../parts/Memo";
import { Head } from "../../scene/Climber";
import { FilesButton, Undo } from "../controls";
import { upload } from "../upload";
import { useTeacher } from "../view";
import { Answers } from "./Answers";
import { Chart, Trend } from "./Chart";
import { Work } from "./Work";

const FACTS_ON_A_CARD = 3;
const FACTS_OF_THE_CLASS = 12;
const FACTS_OF_A_PUPIL = 24;

export function ProgressTab() {
  const view = useTeacher();
  const { state, send, say } = view;
  const [left, setLeft] = useState(0);
  const { progress, work } = state;
  const bringIn = async (files: File[]) => {
    for (const [done, file] of files.entries()) {
      setLeft(files.length - done);
      await upload(view, "work", file);
    }
    setLeft(0);
  };
  useEffect(() => {
    if (work && !work.is_done && !left) view.readWork();
  }, [work?.is_done, left]);
  const download = async () => {
    const file = (await send({ do: "workbook" })) && view.state.download;
    if (file)
      saveAs(file.name, new Blob([Uint8Array.from(atob(file.base64), (c) => c.charCodeAt(0))]));
  };
  return (
    <>
      <div class="ew-row ew-toolbar">
        <p class="ew-aside">{say(progress?.weeks.length ? "progress_about" : "no_progress")}</p>
        <FilesButton multiple off={left > 0} onFiles={bringIn}>
          {left ? say("files_left", { count: left }) : say("bring_in")}
        </FilesButton>
        <Button off={!progress?.weeks.length} onClick={download}>
          {say("download_excel")}
        </Button>
        {state.undo[""] && <Undo />}
      </div>
      {work && !left && <Work work={work} />}
      {progress && progress.weeks.length > 0 && (
        <Memo of={[progress, state.answers, state.pupils, state.language]}>
          <Charts progress={progress} />
        </Memo>
      )}
    </>
  );
}

function Charts({ progress: { weeks, charts, groups, shown: map } }: { progress: ProgressView }) {
  const { state, language, pupil, send, say } = useTeacher();
  const chosen = map.pupil;
  const highest = Math.max(
    ...charts.flatMap((chart) => chart.known.map((week) => week?.[0] ?? 0)),
    1,
  );
  const most = Math.ceil(highest / 20) * 20;
  const top = useRef<HTMLHeadingElement>(null);
  const shown = charts.find((chart) => chart.pupil === chosen) ?? (charts[0] as ChartView);
  const name = shown.pupil ? pupil(shown.pupil).name : say("whole_class");
  // The class has no score for a week when few worked.
  const [part, whole] = shown.scores.filter(([, tried]) => tried || !shown.pupil).at(-1) ?? [0, 0];
  const answers = state.answers?.pupil === shown.pupil ? state.answers : null;
  const choose = (id: number) => {
    send({ do: "fact_map", pupil: id === chosen ? 0 : id, day: map.day });
    top.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <section class="ew-card ew-overview" aria-label={name}>
        <div>
          <h3 ref={top} class="ew-who">
            <bdi>{name}</bdi> <Trend trend={shown.trend} />
          </h3>
          <Chart chart={shown} weeks={weeks} most={most} name={name} isLarge />
          {whole > 0 && <p class="ew-aside">{say("right_last", { part, whole })}</p>}
        </div>
        <div class="ew-stack">
          <h3>{say("to_practise")}</h3>
          <Facts chart={shown} most={shown.pupil ? FACTS_OF_A_PUPIL : FACTS_OF_THE_CLASS} />
          {map.why.map((text) => (
            <p key={text}>{text}</p>
          ))}
          {shown.pupil ? (
            <div class="ew-row">
              <Button onClick={() => choose(0)}>{say("whole_class")}</Button>
              <Button
                aria-expanded={Boolean(answers)}
                onClick={() => send({ do: "answers", pupil: answers ? 0 : shown.pupil, lesson: 0 })}
              >
                {say("move_answers")}
              </Button>
            </div>
          ) : (
            <p class="ew-aside">{say("facts_about")}</p>
          )}
        </div>
        <div class="ew-stack">
          <div class="ew-row">
            <h3>{say("fact_map")}</h3>
            <label class="ew-check">
              {say("map_day")}
              <input
                type="date"
                defaultValue={map.day}
                onChange={({ currentTarget }) =>
                  send({ do: "fact_map", pupil: chosen, day: currentTarget.value })
                }
              />
            </label>
            {!chosen && <p class="ew-aside">{say("map_of_many")}</p>}
          </div>
          <FactTables tables={map.tables} isClass={!chosen} />
        </div>
      </section>
      {groups.length > 0 && (
        <section class="ew-card" aria-label={say("small_groups")}>
          <h3>{say("small_groups")}</h3>
          {groups.map(([ids, advice]) => (
            <p key={advice}>
              <b>{language.list(ids.filter(pupil).map((id) => pupil(id).name))}.</b> {advice}
            </p>
          ))}
        </section>
      )}
      {answers && <Answers key={`${answers.pupil} ${answers.lesson}`} view={answers} />}
      <div class="ew-tiles ew-charts">
        {charts.slice(1).map((chart) => {
          const { id, name, climber } = pupil(chart.pupil);
          return (
            <button
              key={id}
              type="button"
              class={`ew-tile ew-is-${chart.trend}`}
              aria-pressed={id === chosen}
              onClick={() => choose(id)}
            >
              <span class="ew-who">
                <Head climber={climber} computer={null} />
                <bdi class="ew-name">{name}</bdi> <Trend trend={chart.trend} />
              </span>
              <Chart chart={chart} weeks={weeks} most={most} name={name} />
              <Facts chart={chart} most={FACTS_ON_A_CARD} />
            </button>
          );
        })}
      </div>
    </>
  );
}

function Facts({ chart: { pupil, facts, scores }, most }: { chart: ChartView; most: number }) {
  const { say } = useTeacher();
  const hasTried = scores.some(([, tried]) => tried);
  return (
    <span class="ew-facts">
      {facts.slice(0, most).map(([fact, count]) => (
        <span key={fact}>
          {fact}
          {!pupil && <small> ({count})</small>}
        </span>
      ))}
      {facts.length > most && say("more_facts", { count: facts.length - most })}
      {!facts.length && say(hasTried ? "no_facts" : "no_tries")}
    </span>
  );
}

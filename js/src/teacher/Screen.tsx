import { useState } from "preact/hooks";
import { WordingContext } from "../connection/wording";
import type { Tab } from "../messages";
import { Button } from "../parts/Button";
import { Figures } from "../scene/Climber";
import { LessonTab } from "./lesson/LessonTab";
import { Projector } from "./lesson/Projector";
import { Notices } from "./Notices";
import { PaperTab } from "./PaperTab";
import { ProgressTab } from "./progress/ProgressTab";
import { PupilsTab } from "./pupils/PupilsTab";
import { useTeacher } from "./view";

const TABS: Tab[] = ["lesson", "pupils", "progress", "paper"];

interface Props {
  isProjector: boolean;
  openWindow: () => boolean;
}

export function Screen({ isProjector, openWindow }: Props) {
  const { el, state, queue, language, board } = useTeacher();
  // Only a button leaves the large view, not Escape or the lesson's end: the class may be looking.
  const [isLarge, setLarge] = useState(false);
  const showLarge = () => {
    setLarge(true);
    el.requestFullscreen?.().catch(() => {});
  };
  const goBack = () => {
    setLarge(false);
    if (document.fullscreenElement) document.exitFullscreen();
  };
  const showsClass = isProjector || isLarge;
  return (
    <WordingContext.Provider value={board}>
      <div
        class={`ew-frame ew-class ew-${queue.status}`}
        lang={language.code}
        dir="ltr"
        translate={false}
      >
        <Figures />
        {state && !showsClass && <Header />}
        <Notices showsClass={showsClass} />
        {state && showsClass && <Projector onBack={isProjector ? undefined : goBack} />}
        {state && !showsClass && !state.is_closed && (
          <div class="ew-tab">
            {state.tab === "lesson" && (
              <LessonTab onShowLarge={showLarge} onWindow={() => openWindow() || showLarge()} />
            )}
            {state.pupils_tab && <PupilsTab tab={state.pupils_tab} />}
            {state.tab === "progress" && <ProgressTab />}
            {state.paper && <PaperTab paper={state.paper} />}
          </div>
        )}
      </div>
    </WordingContext.Provider>
  );
}

function Header() {
  const { state, language, ownLanguages, board, send, say, chooseLanguage } = useTeacher();
  const { name, lesson, pupils } = state;
  return (
    <div class="ew-header">
      <h2 class="ew-name">{name}</h2>
      {!state.is_closed && (
        <>
          <div class="ew-tabs">
            {TABS.map((tab) => (
              <Button
                key={tab}
                class="ew-quiet"
                aria-current={tab === state.tab || undefined}
                onClick={() => send({ do: "tab", tab })}
              >
                {say(`tab_${tab}`)}
              </Button>
            ))}
          </div>
          <p>{lesson && say("here_count", { here: lesson.here.length, all: pupils.length })}</p>
          <select
            aria-label={board.say("language")}
            value={state.language}
            onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
          >
            {language.all
              .filter(([code]) => ownLanguages.includes(code))
              .map(([code, text]) => (
                <option key={code} value={code}>
                  {text}
                </option>
              ))}
          </select>
        </>
      )}
    </div>
  );
}

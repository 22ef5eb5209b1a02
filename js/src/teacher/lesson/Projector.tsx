import { Button } from "../../parts/Button";
import { Icon } from "../../parts/Icon";
import { useTeacher } from "../view";
import { Activities } from "./Activities";
import { Demonstration } from "./Demonstration";
import { Join } from "./Join";
import { Roll } from "./Roll";

/** What the class sees. It draws only `lesson`, which holds no name and no result. */
export function Projector({ onBack }: { onBack?: () => void }) {
  const { el, state, board, say } = useTeacher();
  const { lesson } = state;
  const shown = lesson?.demonstration;
  const isRolling = lesson?.activity === "together";
  const page = el.ownerDocument;
  const toggle = () => (page.fullscreenElement ? page.exitFullscreen() : el.requestFullscreen());
  return (
    <div class={isRolling || shown ? "ew-large ew-with-roll" : "ew-large"}>
      <div class="ew-row ew-toolbar">
        {lesson && <Activities lesson={lesson} />}
        <p>{lesson && say("here_count", { here: lesson.here.length, all: state.pupils.length })}</p>
        {page.fullscreenEnabled && (
          <Button
            aria-label={board.say("full_screen")}
            title={board.say("full_screen")}
            onClick={toggle}
          >
            <Icon name="full" />
          </Button>
        )}
        {onBack && <Button onClick={onBack}>{say("back_to_mine")}</Button>}
      </div>
      {shown && <Demonstration view={shown} />}
      {isRolling && !shown && <Roll roll={lesson.roll} />}
      {lesson?.join && <Join join={lesson.join} />}
      {!lesson && <h2>{say("no_lesson")}</h2>}
    </div>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { Button } from "../parts/Button";
import { Confirm } from "./controls";
import { useTeacher } from "./view";

const MOST_NAMES = 4;

/** What the teacher must know, whichever tab is open. The class sees none of it. */
export function Notices({ showsClass }: { showsClass: boolean }) {
  const { state, queue, language, board, pupil, send, say } = useTeacher();
  const top = useRef<HTMLDivElement>(null);
  const own = state && (!showsClass || state.is_closed) ? state : null;
  const { notices = [], news = [], off_route = [], reply = null } = own ?? {};
  // A notebook's output doesn't let the notices stick to the top of the window.
  useEffect(() => {
    const isRefused = reply?.view === queue.name && reply.outcome !== "done";
    if (isRefused && notices.length) top.current?.scrollIntoView({ block: "nearest" });
  }, [reply]);
  const names = language.list(off_route.slice(0, MOST_NAMES).map((id) => pupil(id).name));
  const who = off_route.length > MOST_NAMES ? say("chose", { count: off_route.length }) : names;
  return (
    <>
      <div role="alert" ref={top}>
        {queue.status !== "live" && <p class="ew-notice ew-stalled">{board.say(queue.status)}</p>}
        {notices.map((notice) => (
          <p key={notice} class="ew-notice">
            {notice}
          </p>
        ))}
        {news.length > 0 && (
          <div class="ew-notice ew-row ew-toolbar">
            <div>
              {news.map(([text, change]) => (
                <p key={`${change} ${text}`}>
                  {text}{" "}
                  {change > 0 && (
                    <Button onClick={() => send({ do: "undo", change })}>
                      {board.say("undo")}
                    </Button>
                  )}
                </p>
              ))}
            </div>
            <Button onClick={() => send({ do: "close_news" })}>{say("close")}</Button>
          </div>
        )}
      </div>
      {off_route.length > 0 && (own?.tab === "pupils" || own?.live) && (
        <div class="ew-notice ew-row ew-toolbar">
          <p role="status">{say("route_waits", { names: who })}</p>
          <Confirm
            label={say("route_now")}
            question={say("route_now_question")}
            yes={say("route_now_yes")}
            onYes={() => send({ do: "new_routes" })}
          />
        </div>
      )}
    </>
  );
}

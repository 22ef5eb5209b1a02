import type { RenderProps } from "@anywidget/types";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Traits } from "../../connection/model";
import { PageModel } from "../../host/model";
import makeWidget from "../../index";
import type { Tile, WatchedBoard } from "../../messages";
import { Button } from "../../parts/Button";
import { Head } from "../../scene/Climber";
import { SettingChoice } from "../pupils/SettingChoice";
import { useTeacher } from "../view";
import { useStatus } from "./Tiles";

/** One pupil's board, and what the teacher can do for them. */
export function Watch({ tile, board: watched }: { tile: Tile; board: WatchedBoard | null }) {
  const {
    state: { lesson, hub },
    pupil,
    board,
    send,
    say,
  } = useTeacher();
  const who = pupil(tile.pupil);
  return (
    <section class="ew-stack" aria-label={say("board_of", { name: who.name })}>
      <div class="ew-row ew-watching">
        <Button data-home onClick={() => send({ do: "watch", pupil: 0 })}>
          ← {board.say("back")}
        </Button>
        <h3 class="ew-who">
          <Head climber={who.climber} computer={null} />
          <bdi class="ew-name">{who.name}</bdi>
        </h3>
        <p>{useStatus()(tile)}</p>
        <SettingChoice pupils={[who]} setting="route" />
        <SettingChoice pupils={[who]} setting="hints" />
        {lesson?.activity === "groups" && (
          <Button off={!tile.has_turn} onClick={() => send({ do: "skip", pupil: who.id })}>
            {say("skip")}
          </Button>
        )}
        {!hub && (
          <Button
            off={tile.presence === "absent"}
            onClick={() => send({ do: "free", pupil: who.id })}
          >
            {say("free")}
          </Button>
        )}
      </div>
      {watched ? <Board {...watched} hints={who.hints} /> : <p>{say("no_board")}</p>}
    </section>
  );
}

/** The pupil's own widget, on a model that sends nothing. */
function Board({ state, personal, hints }: WatchedBoard & { hints: string }) {
  const { boardWords } = useTeacher();
  const el = useRef<HTMLDivElement>(null);
  const model = useMemo(() => new PageModel(), []);
  useLayoutEffect(() => {
    model.tell({ personal });
    model.show({
      language: boardWords.language,
      sound: "off",
      hints,
      _pupils: [],
      _words: boardWords,
      _state: state,
    });
  }, [state, hints, boardWords]);
  useLayoutEffect(() => {
    model.post = (outgoing) => {
      model.unconfirmed = [];
      model.answerHello(outgoing);
    };
    const widget = makeWidget();
    const host = { model, el: el.current } as unknown as RenderProps<Traits>;
    widget.initialize(host);
    return widget.render(host);
  }, []);
  return (
    <fieldset disabled class="ew-watched">
      <div ref={el} />
    </fieldset>
  );
}

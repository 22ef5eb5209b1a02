import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useView } from "../connection/view";
import { Badge, ShareButton } from "../lobby/Badge";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { Memo } from "../parts/Memo";
import { sentence } from "../parts/Sentence";
import { useSpeech } from "../sound/hooks";
import { SoundButton } from "../sound/SoundButton";

const RETRY_SAVE_MS = 5000;

interface Props {
  scene: ComponentChildren;
  tools?: ComponentChildren;
  /** An earlier game to go on with. */
  offer?: ComponentChildren;
  /** Something to count. It lies over the scene, so that the board doesn't move. */
  help?: ComponentChildren;
  /** What a screen reader or the device's own voice says of the screen. */
  spoken: string;
  /** Shown in front of the children, which keep their place so that nothing jumps. */
  panel?: ComponentChildren;
  onClose?: () => void;
  /** For a tap anywhere but on a button that has its own job. */
  onTap?: () => void;
  /** A lower sky, where the rest needs the room. */
  sky?: "ew-low" | "ew-empty-sky" | "ew-over-panel" | "ew-over-names";
  children: ComponentChildren;
}

/** The sky with its buttons, the notices, and the one live region. */
export function Frame(props: Props) {
  const { scene, tools, offer, help, spoken, panel, onClose, onTap, sky = "", children } = props;
  const view = useView();
  const { model, language, state, queue, send, mistake, announced, say, word } = view;
  const { warnings } = view.personal;
  // Python has no timer of its own, and tries to save again whenever it hears from us.
  const isUnsaved = warnings.some((warning) => warning.key === "save_failed");
  useEffect(() => {
    const timer = isUnsaved ? setInterval(() => queue.hello(), RETRY_SAVE_MS) : undefined;
    return () => clearInterval(timer);
  }, [isUnsaved]);
  const status = queue.status === "live" ? "" : say(queue.status);
  const lacksVoice = useSpeech(announced || spoken, mistake?.id);
  const notices = [...warnings.map(word), ...(lacksVoice ? [say("no_voice")] : [])];
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !panel) return;
    event.stopPropagation();
    onClose?.();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: keys and taps bubble here from the buttons.
    <div
      class={`ew-frame ew-${queue.status}`}
      lang={language.code}
      dir={language.direction}
      translate={false}
      data-revision={state.revision}
      onKeyDown={onKeyDown}
      onClick={({ target }) => (target as Element).closest(".ew-button") || onTap?.()}
    >
      <div class={`ew-sky ${sky} ${panel ? "ew-with-panel" : ""}`}>
        {scene}
        {state.screen.kind !== "lobby" && <Badge />}
        <div class="ew-tools">
          <Memo of={[model.get("sound"), language.code]}>
            <SoundButton />
          </Memo>
          {tools}
          <ShareButton />
          <Memo of={language.code}>
            <FullScreen />
          </Memo>
        </div>
        {!panel && offer}
        {!panel && help}
        {lacksVoice && <p class="ew-notice ew-no-voice">{say("no_voice")}</p>}
        {status && <p class="ew-notice ew-status">{status}</p>}
      </div>
      {warnings.map((warning) => (
        <p key={warning.key} class="ew-notice">
          {word(warning)}{" "}
          {warning.key === "coach_failed" && (
            <Button onClick={() => send({ do: "fetch" })}>{say("try_again")}</Button>
          )}
          {warning.key === "game_offered" && (
            <Button onClick={() => send({ do: "again" })}>{say("new_game")}</Button>
          )}
        </p>
      ))}
      <div class="ew-body" inert={queue.status === "picture"}>
        <div class={panel ? "ew-covered" : ""}>{children}</div>
        {panel && (
          <div class="ew-panel">
            {panel}
            <Button class="ew-back" data-home onClick={onClose}>
              {say("back")}
            </Button>
          </div>
        )}
      </div>
      <div class="ew-spoken" role="status" aria-live="polite" aria-atomic="true">
        {/* The key makes a screen reader announce a repeated mistake again. */}
        <span key={mistake?.id}>
          {sentence([status || announced || spoken, ...notices].join(" "))}
        </span>
      </div>
    </div>
  );
}

function FullScreen() {
  const { el, say } = useView();
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : el.requestFullscreen();
  return (
    <Button aria-label={say("full_screen")} title={say("full_screen")} onClick={toggle}>
      <Icon name="full" />
    </Button>
  );
}

/** Which panel is open, and the props of a button that opens and closes one. */
export function usePanel<Name extends string>() {
  const { forgetMistake } = useView();
  const [name, setName] = useState<Name | null>(null);
  const show = (next: Name | null) => {
    forgetMistake();
    setName(next);
  };
  const toggle = (next: Name) => ({
    "aria-expanded": name === next,
    onClick: () => show(name === next ? null : next),
  });
  return { name, show, toggle, close: () => show(null) };
}

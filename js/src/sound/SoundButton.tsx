import { useView } from "../connection/view";
import type { Sound } from "../messages";
import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { playEffect, wakeAudio } from "./effects";

const NEXT: Record<Sound, Sound> = { off: "effects", effects: "speech", speech: "off" };

/** Each tap goes on to the next setting, also on a locked board. */
export function SoundButton() {
  const { model, set, say } = useView();
  const sound = model.get("sound");
  const label = `${say("sound")}: ${say(`sound_${sound}`)}`;
  const change = () => {
    set("sound", NEXT[sound]);
    if (sound !== "off") return;
    wakeAudio();
    playEffect("right");
  };
  return (
    <Button aria-label={label} title={label} data-repeats onClick={change}>
      <Icon name={sound} />
    </Button>
  );
}

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useView } from "../connection/view";
import { type Effect, playEffect } from "./effects";
import { hush, speak, synthesis, voiceFor } from "./speech";

const SETTLE_MS = 30;

type Counts = Partial<Record<Effect, number>>;

/** Plays the first effect whose count has grown since the last drawing. */
export function useEffects(counts: Counts): void {
  const { model } = useView();
  const before = useRef(counts);
  const names = Object.keys(counts) as Effect[];
  const grown = names.find((name) => (counts[name] ?? 0) > (before.current[name] ?? 0));
  before.current = counts;
  useLayoutEffect(() => {
    if (grown && model.get("sound") !== "off") playEffect(grown);
  });
}

/** Says the text whenever it or `occasion` changes. Returns whether a voice is wanted but missing. */
export function useSpeech(text: string, occasion: unknown): boolean {
  const view = useView();
  const { language } = view;
  const isOn = view.model.get("sound") === "speech";
  const [, redraw] = useState<unknown>();
  const hasVoice = isOn && voiceFor(language.code) !== undefined;
  useEffect(() => {
    if (!isOn) return;
    const look = () => redraw({}); // A browser may list its voices only after a while.
    synthesis()?.addEventListener?.("voiceschanged", look);
    return () => {
      synthesis()?.removeEventListener?.("voiceschanged", look);
    };
  }, [isOn]);
  useLayoutEffect(() => (isOn ? hush : undefined), [isOn]);
  useLayoutEffect(() => {
    // The boards in a notebook must not all start talking when it is run.
    if (!hasVoice || !view.wasTapped) return;
    // A reply is drawn in several quick steps, and only the last is to be heard.
    const timer = setTimeout(() => speak(language.aloud(text), language.code), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [hasVoice && text, hasVoice && occasion]);
  return isOn && !hasVoice;
}

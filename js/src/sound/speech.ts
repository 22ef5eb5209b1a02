// Reading aloud, with the voices that run on the device. Others would send names to a server.
// Bokmål and Nynorsk use the same voices.
const spokenAs = (code: string) => code.replace(/^n[no]$/, "nb");
const SLOWEST_MS_PER_LETTER = 150;

// We keep a reference, since a garbage-collected utterance never reports that it has ended.
let current: { utterance: SpeechSynthesisUtterance; endsBy: number } | undefined;

export const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = (synthesis()?.getVoices() ?? []).filter((voice) => {
    const [code = ""] = voice.lang.toLowerCase().split(/[-_]/);
    return voice.localService && spokenAs(code) === spokenAs(language);
  });
  return voices.find((voice) => voice.default) ?? voices[0];
}

let isAwake = false;

/** Call it during a tap: Safari on an iPad speaks only once a tap has begun an utterance. */
export function wakeSpeech(): void {
  if (!isAwake) synthesis()?.speak(new SpeechSynthesisUtterance(""));
  isAwake = true;
}

/** Speaks the text, interrupting whatever is being said. */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  current = undefined;
  synthesis()?.cancel(); // This also stops any other board in the page.
  if (!voice || !text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
  utterance.onend = utterance.onerror = () => {
    if (current?.utterance === utterance) current = undefined;
  };
  current = { utterance, endsBy: Date.now() + 2000 + text.length * SLOWEST_MS_PER_LETTER };
  synthesis()?.speak(utterance);
}

export function hush(): void {
  if (current) synthesis()?.cancel();
  current = undefined;
}

export const isSpeaking = () => current !== undefined && Date.now() < current.endsBy;

// Reading aloud, with the voices that run on the device. Others would send names to a server.
const spokenAs = (code: string) => code.replace(/^n[no]$/, "nb"); // Norwegians share their voices.
const SLOWEST_MS_PER_LETTER = 150;

// Held, since a browser may collect an utterance, and then never says that it has ended.
let current: { utterance: SpeechSynthesisUtterance; endsBy: number } | undefined;

export const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = (synthesis()?.getVoices() ?? []).filter((voice) => {
    const [code = ""] = voice.lang.toLowerCase().split(/[-_]/);
    return voice.localService && spokenAs(code) === spokenAs(language);
  });
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** In place of whatever is being said. */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  current = undefined;
  synthesis()?.cancel(); // Also what another board in this page is saying.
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

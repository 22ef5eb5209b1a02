// Short sounds, made with Web Audio so that nothing is fetched.
type Tone = [hertz: number, start: number, seconds: number];

const tune = (gap: number, seconds: number, ...pitches: number[]) =>
  pitches.map((hertz, index): Tone => [hertz, index * gap, seconds]);

const EFFECTS = {
  silence: [],
  win: [...tune(0.13, 0.25, 523, 659, 784), ...tune(0, 0.8, 1047, 784, 659).map(delayed(0.42))],
  right: tune(0.09, 0.22, 659, 988),
  miss: tune(0.12, 0.18, 294, 262), // Soft, since a miss is no fault.
  roll: tune(0.055, 0.04, 190, 260, 170, 230, 150, 200),
  pick: tune(0, 0.06, 520),
};
const VOLUME = 0.16;
const SAME_MS = 60;

export type Effect = keyof typeof EFFECTS;

function delayed(by: number) {
  return ([hertz, start, seconds]: Tone): Tone => [hertz, start + by, seconds];
}

let context: AudioContext | undefined;
let last = { effect: "", time: 0 };

/** Call it during a tap: a browser starts no sound at any other time. */
export function wakeAudio(): void {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

export function playEffect(effect: Effect): void {
  // Each view of a widget asks for the same sound.
  const isRepeat = effect === last.effect && performance.now() - last.time < SAME_MS;
  last = { effect, time: performance.now() };
  if (!context || isRepeat) return;
  for (const [hertz, start, seconds] of EFFECTS[effect]) {
    const [wave, gain] = [context.createOscillator(), context.createGain()];
    const at = context.currentTime + start;
    wave.type = "triangle";
    wave.frequency.value = hertz;
    gain.gain.setValueAtTime(VOLUME, at);
    gain.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    wave.connect(gain).connect(context.destination);
    wave.start(at);
    wave.stop(at + seconds);
  }
}

import { preferences } from "../app/preferences";

/** One struck note: when it starts and how long it rings, in seconds, with its pitch and loudness. */
type Note = [start: number, length: number, hertz: number, volume: number];

/** Wood on wood: a low thud under partials that die at once. */
const knock = (start: number, pitch: number, volume: number): Note[] => [
  [start, 0.09, pitch, volume],
  [start, 0.05, pitch * 2.3, volume * 0.6],
  [start, 0.025, pitch * 5.1, volume * 0.35],
  [start, 0.012, pitch * 11, volume * 0.2],
];

const chime = (step: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => [index * step, 0.45, hertz, 0.13]);

const sounds = {
  move: knock(0, 190, 0.4),
  capture: [...knock(0, 310, 0.35), ...knock(0.04, 170, 0.45)],
  castle: [...knock(0, 190, 0.35), ...knock(0.11, 215, 0.35)],
  check: [...knock(0, 190, 0.4), ...chime(0, 880)],
  refused: [...knock(0, 130, 0.3), ...knock(0.12, 110, 0.3)],
  lowTime: chime(0.14, 988, 988, 988),
  notify: chime(0.1, 587, 784),
  success: chime(0.09, 523, 659, 784, 1047),
  end: chime(0.14, 523, 392),
};

export type Sound = keyof typeof sounds;

let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Browsers allow sound only once the user has touched the page.
  if (!preferences.get().sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  for (const note of sounds[sound]) strike(context, note);
}

function strike(audio: AudioContext, [start, length, hertz, volume]: Note): void {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(volume, at + 0.002);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(envelope).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}

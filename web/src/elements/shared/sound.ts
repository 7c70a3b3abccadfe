// Short synthesised sounds. Nothing is loaded, and the audio device sleeps between games.
import type { Options } from '../../base/engine.js';
import { type SoundName, vibrate } from './vibration.js';

/** Semitones above A3, start and length in milliseconds, loudness, and semitones that it glides. */
type Note = [pitch: number, start: number, length: number, gain: number, glide?: number];

const run = (pitches: number[], gap: number, length: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * gap, length, 0.11]);

const SOUNDS: Record<SoundName, Note[]> = {
  shift: [[10, 0, 28, 0.035]],
  turn: [[15, 0, 45, 0.05, 3]],
  hold: [[7, 0, 90, 0.07, 7]],
  lock: [[-5, 0, 70, 0.12, -3]],
  drop: [[-2, 0, 110, 0.2, -12]],
  clear: run([15, 22], 50, 170),
  count: [[15, 0, 120, 0.09]],
  garbage: [[-9, 0, 180, 0.18, 5]],
  fault: run([1, 0], 70, 110),
  quad: [[-9, 0, 260, 0.16], ...run([15, 19, 22, 27], 50, 240)],
  spin: [[3, 0, 220, 0.1, 19], [-9, 0, 300, 0.16], ...run([17, 22, 26, 29, 34], 50, 280)],
  'perfect-clear': [[-9, 0, 600, 0.16], ...run([15, 19, 22, 27, 31, 34, 39], 55, 420)],
  milestone: run([5, 9, 12], 55, 220),
  best: [[3, 0, 700, 0.12], ...run([15, 22, 19, 27, 22, 31, 34, 39], 70, 380)],
  'level-up': run([10, 15, 17, 22, 27], 65, 200),
  win: run([15, 19, 22, 27, 31, 34], 85, 380),
  loss: run([10, 6, 3, -2], 140, 320),
  slide: [[-2, 0, 50, 0.06, -4]],
  merge: [[5, 0, 140, 0.11, 1]],
};
const SLEEP_MS = 15_000;

export class Speaker {
  /** Their settings say whether it sounds and whether it vibrates. */
  options: Options | undefined;
  #attached = false;
  #context: AudioContext | undefined;
  #sleep: number | undefined;

  /** Sounds an event, and lets it be felt. `raise` is in semitones. */
  play(name: SoundName, raise = 0): void {
    // The frame that shows an input goes first.
    if (this.#isOn) requestAnimationFrame(() => setTimeout(() => this.#sound(name, raise)));
    if (this.options?.get('vibration') === 'on' && !this.options.still) vibrate(name);
  }

  get #isOn(): boolean {
    return this.#attached && this.options?.get('sound') === 'on';
  }

  #sound(name: SoundName, raise: number): void {
    const context = this.#wake();
    if (!context) return;
    const hertz = (pitch: number): number => 220 * 2 ** ((pitch + raise) / 12);
    for (const [pitch, start, length, loudness, glide = 0] of SOUNDS[name]) {
      const from = context.currentTime + start / 1000;
      const to = from + length / 1000;
      const tone = new OscillatorNode(context, { type: 'triangle' });
      const volume = new GainNode(context, { gain: 0 });
      tone.frequency
        .setValueAtTime(hertz(pitch), from)
        .exponentialRampToValueAtTime(hertz(pitch + glide), to);
      // A note that starts or stops at once would click.
      volume.gain
        .setValueAtTime(0, from)
        .linearRampToValueAtTime(loudness, from + 0.004)
        .exponentialRampToValueAtTime(0.001, to);
      tone.connect(volume).connect(context.destination);
      tone.start(from);
      tone.stop(to);
    }
  }

  /** Browsers open the audio device only during a gesture, and a game's sounds also come between them. */
  attach(surface: HTMLElement, signal: AbortSignal): void {
    this.#attached = true;
    for (const type of ['keyup', 'pointerup']) surface.addEventListener(type, () => this.#wake(), { signal });
    signal.addEventListener('abort', () => {
      this.#attached = false;
      clearTimeout(this.#sleep);
      this.#context?.close();
      this.#context = undefined;
    });
  }

  #wake(): AudioContext | undefined {
    if (!this.#isOn || navigator.userActivation?.hasBeenActive === false) return undefined;
    try {
      this.#context ??= new AudioContext();
    } catch {
      // With no audio device, the game is silent.
      return undefined;
    }
    const context = this.#context;
    if (context.state !== 'running') context.resume().catch(() => undefined);
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => context.suspend(), SLEEP_MS);
    return context;
  }
}

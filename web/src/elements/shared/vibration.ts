// What a phone's motor does for an event. Plain moves are too many to be felt.
import type { Sound } from '../../base/engine.js';

/** An event that can be heard, and perhaps felt. */
export type SoundName = Sound | 'slide' | 'merge' | 'milestone' | 'best';

/** Milliseconds on, off, on and so on. */
const PATTERNS: Partial<Record<SoundName, number[]>> = {
  merge: [6],
  drop: [8],
  clear: [14],
  garbage: [30],
  fault: [12, 50, 12],
  milestone: [16, 40, 24],
  'level-up': [16, 40, 24],
  quad: [24, 40, 36],
  spin: [20, 30, 20, 30, 44],
  'perfect-clear': [24, 30, 24, 30, 24, 30, 70],
  best: [30, 40, 30, 40, 30, 40, 100],
  win: [30, 40, 30, 40, 30, 40, 140],
  loss: [90],
};

export function vibrate(name: SoundName): void {
  const pattern = PATTERNS[name];
  if (pattern && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

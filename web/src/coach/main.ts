// The entry of tilefall-coach.js.
import { CoachClient } from './client.js';
import { explain } from './panel.js';
import type { Coach, Parts } from './protocol.js';

declare const WORKER: string;
declare const PARTS: Parts;

const client = new CoachClient(WORKER, PARTS);
const coach: Coach = {
  hint: (hint) => client.ask({ hint }),
  compare: (compare) => client.ask({ compare }),
  puzzle: (puzzle) => client.ask({ puzzle }),
  place: (place) => client.ask({ place }),
  practice: (practice) => client.ask({ practice }),
  solve: (solve, progress, signal) => client.ask({ solve }, progress, signal),
  review: (review, progress, signal) => client.ask({ review }, progress, signal),
  readReplay: (readReplay) => client.ask({ readReplay }),
  readScreenshot: (readScreenshot) => client.ask({ readScreenshot }),
  writeVerse: (writeVerse) => client.ask({ writeVerse }),
  stay: (stays) => client.stay(stays),
  speak: (speech) => client.speak(speech),
  explain,
};

// Every game on a page shares one worker.
const key = Symbol.for('tilefall.coach');
if (!(key in globalThis)) Reflect.set(globalThis, key, coach);

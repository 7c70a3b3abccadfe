// The entry of tilefall-coach.js.
import { Line } from './line.js';
import { explain } from './panel.js';
import type { Coach, Parts } from './protocol.js';

declare const WORKER: string;
declare const PARTS: Parts;

const line = new Line(WORKER, PARTS);
const coach: Coach = {
  hint: (hint) => line.ask({ hint }),
  place: (place) => line.ask({ place }),
  review: (review, progress, signal) => line.ask({ review }, progress, signal),
  stay: (stays) => line.stay(stays),
  explain,
};

// Every game on a page shares one worker.
const key = Symbol.for('tilefall.coach');
if (!(key in globalThis)) Reflect.set(globalThis, key, coach);

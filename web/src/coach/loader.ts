// Fetches tilefall-coach.js. It comes by a script tag, as that also works from file:// and other origins.

import { h } from '../base/dom.js';
import { currentSpeech } from '../base/words.js';
import type { Coach } from './protocol.js';

export type CoachLoader = () => Promise<Coach>;

/** Enough for the whole coach at 1 Mbit/s. */
const PATIENCE_MS = 30_000;

const loading = new Map<string, Promise<Coach>>();
let holders = 0;

/** The coach, if it has come. */
const found = (): Coach | undefined => Reflect.get(globalThis, Symbol.for('tilefall.coach'));
const tellOfHolders = (): void => found()?.stay?.(holders > 0);

/** Lets the coach keep its worker until `signal` aborts. A game that is only moved holds it again in time. */
export function holdCoach(signal: AbortSignal): void {
  holders++;
  tellOfHolders();
  signal.addEventListener('abort', () => {
    holders--;
    queueMicrotask(tellOfHolders);
  });
}

export function loadCoach(src: string): Promise<Coach> {
  const loaded =
    loading.get(src) ??
    new Promise<Coach>((resolve, reject) => {
      const script = document.head.appendChild(h('script', { src }));
      const settle = (): void => {
        const coach = found();
        tellOfHolders();
        clearTimeout(timer);
        script.onload = script.onerror = null;
        script.remove();
        if (coach) resolve(coach);
        else if (loading.delete(src)) reject(new Error(`it was not found at ${src}`));
      };
      const timer = setTimeout(settle, PATIENCE_MS);
      script.onload = script.onerror = settle;
    });
  loading.set(src, loaded);
  return loaded.then((coach) => {
    coach.speak?.(currentSpeech());
    return coach;
  });
}

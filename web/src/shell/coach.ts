// Fetches tilefall-coach.js. It comes by a script tag, as that also works from file:// and other origins.
import type { Coach } from '../coach/protocol.js';
import { h } from './dom.js';

export type CoachLoader = () => Promise<Coach>;

const loading = new Map<string, Promise<Coach>>();

export function loadCoach(src: string): Promise<Coach> {
  const loaded =
    loading.get(src) ??
    new Promise<Coach>((resolve, reject) => {
      const script = document.head.appendChild(h('script', { src }));
      script.onload = script.onerror = () => {
        const coach = Reflect.get(globalThis, Symbol.for('tilefall.coach'));
        script.remove();
        if (coach) return resolve(coach);
        loading.delete(src);
        reject(new Error(`it was not found at ${src}`));
      };
    });
  loading.set(src, loaded);
  return loaded;
}

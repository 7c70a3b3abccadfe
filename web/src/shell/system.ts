// What comes from the system: the colours, contrast and motion that it asks for, and randomness.
import type { Settings } from '../engine.js';

const QUERIES = [
  '(prefers-color-scheme: dark)',
  '(prefers-contrast: more)',
  '(prefers-reduced-motion: reduce)',
];

export function readSystem(settings: Settings): void {
  const [dark = false, contrast = false, reducedMotion = false] = QUERIES.map(
    (query) => matchMedia(query).matches,
  );
  settings.setSystem(dark, contrast, reducedMotion);
}

export function watchSystem(changed: () => void, signal?: AbortSignal): void {
  for (const query of QUERIES) matchMedia(query).addEventListener('change', changed, { signal });
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

// What the system asks for: colours, contrast and reduced motion.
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

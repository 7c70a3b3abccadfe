// The colours, contrast and motion that the system asks for.
import type { Options } from './engine.js';

const QUERIES = [
  '(prefers-color-scheme: dark)',
  '(prefers-contrast: more)',
  '(prefers-reduced-motion: reduce)',
];

export function readSystem(options: Options): void {
  const [dark = false, contrast = false, reducedMotion = false] = QUERIES.map(
    (query) => matchMedia(query).matches,
  );
  options.setSystem({ dark, contrast, reducedMotion });
}

export function watchSystem(changed: () => void, signal?: AbortSignal): void {
  for (const query of QUERIES) matchMedia(query).addEventListener('change', changed, { signal });
}

// An element's `text` property. Some of the words are the element's own, and some the engine's.
import { phrases, type Settings } from '../engine.js';
import { TEXT } from '../text.js';

/** Every key with its English. The engine must have loaded. */
export function allTexts(): Record<string, string> {
  const spoken = [...phrases().matchAll(/(.*)\n(.*)\n/g)].map((match) => match.slice(1));
  return { ...Object.fromEntries(spoken), ...TEXT };
}

/** Gives the engine the `replaced` words, and reports each key that nothing has. */
export function translate(
  settings: Settings,
  replaced: Record<string, string>,
  report: (message: string) => void,
): void {
  settings.resetWords();
  const texts = Object.entries(replaced);
  const known = texts.length > 0 ? allTexts() : {};
  for (const [key, text] of texts) {
    if (Object.hasOwn(known, key) || /^(key|coach)[A-Z]/.test(key)) settings.replaceWords(key, text);
    else report(`The text "${key.slice(0, 32)}" was ignored: there is no such key.`);
  }
}

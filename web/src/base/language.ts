// Chooses the language, and takes its phrases from the script that carries them. English needs no such script.

import { h } from './dom.js';
import { chooseLanguage, type Language } from './engine.js';
import { addFace } from './font.js';
import { currentSpeech, setSpeech } from './words.js';

/** What such a script leaves for each of its languages. Then it raises `ARRIVED`. */
interface Translation {
  phrases: string;
  /** The typeface's letters for it, in base 64. */
  font?: string;
}

const ARRIVED = 'tilefall-language';
/** After this a game starts in English, and changes when its language comes. */
const PATIENCE_MS = 3000;

const translationOf = (code: string): Translation | undefined =>
  Reflect.get(globalThis, Symbol.for('tilefall.languages'))?.[code];

/** Our own script, unless a bundler has made it a part of another. */
const script = globalThis.document?.currentScript;
const source = script && 'src' in script && /\/tilefall[^/]*$/.test(script.src) ? script.src : undefined;

const asked = new Map<string, Promise<unknown>>();
const changes = new EventTarget();
let wanted: Language | undefined;
let spoken = '';

function fetchTranslation(code: string): Promise<unknown> {
  return new Promise((resolve) => {
    if (source) {
      const tag = h('script', { src: new URL(`tilefall-${code}.js`, source).href, nonce: script?.nonce });
      for (const type of ['load', 'error']) tag.addEventListener(type, () => resolve(tag.remove()));
      document.head.append(tag);
      setTimeout(resolve, PATIENCE_MS);
    } else if (document.readyState === 'loading') {
      // The script may be further down the page.
      addEventListener(ARRIVED, resolve, { once: true });
      document.addEventListener('DOMContentLoaded', resolve);
    } else resolve(undefined);
  });
}

function apply(): void {
  const translation = wanted && translationOf(wanted.code);
  const { code, isRightToLeft } = translation && wanted ? wanted : { code: 'en', isRightToLeft: false };
  if (code === spoken) return;
  spoken = code;
  const base = (tag: string): string | undefined => tag.split('-')[0];
  // A system with no locale gives a tag such as `en-US@posix`, which `Intl` refuses.
  const regional = navigator.languages.find(
    (tag) => /^[a-z]+(-[A-Z]{2})?$/.test(tag) && base(tag) === base(code),
  );
  setSpeech({ locale: regional ?? code, isRightToLeft, phrases: translation?.phrases ?? '' });
  if (translation?.font) addFace(translation.font);
  changes.dispatchEvent(new Event('change'));
}

/** Speaks the language of `tag` or, with none, the browser's. The engine must have loaded. */
export async function speak(tag: string | undefined): Promise<void> {
  wanted = chooseLanguage(tag ? [tag] : [...navigator.languages]);
  const { code } = wanted;
  addEventListener(ARRIVED, apply);
  if (code !== 'en' && !translationOf(code)) {
    asked.set(code, asked.get(code) ?? fetchTranslation(code));
    await asked.get(code);
  }
  apply();
}

/** Says on `node` which language is spoken. */
export function markLanguage(node: HTMLElement): void {
  Object.assign(node, { lang: spoken, dir: currentSpeech().isRightToLeft ? 'rtl' : 'ltr' });
}

/** For a whole page of ours, with the player's setting. */
export async function speakOnPage(setting: string): Promise<void> {
  await speak(setting === 'auto' ? undefined : setting);
  markLanguage(document.documentElement);
}

export function watchLanguage(changed: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', changed, { signal });
}

// Phrases, from the catalogue in `locales/`. Each script adds the sections that it shows.
import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';
import type { PhraseKey } from '../../generated/phrases.js';
import { formatNumber, setLocale } from './format.js';

export type { PhraseKey };
export type Values = Record<string, string | number>;

/** A made-up language, longer than English and with other letters. It shows any text that bypasses the catalogue. */
const MADE_UP = 'en-XA';
const ACCENTED: Record<string, string> = { a: 'áá', e: 'éé', i: 'í', o: 'ó', u: 'ú', y: 'ý' };

/** A language in use. */
export interface Speech {
  /** With the player's region, if they have one for it, as in `de-CH`. */
  locale: string;
  isRightToLeft: boolean;
  /** In Fluent. What it lacks is said in English. */
  phrases: string;
}

let speech: Speech = { locale: 'en', isRightToLeft: false, phrases: '' };
const keys = new Set<string>();
const english = new FluentBundle('en', {
  useIsolating: false,
  transform: (text) =>
    speech.locale === MADE_UP ? text.replace(/[aeiouy]/g, (vowel) => ACCENTED[vowel] ?? vowel) : text,
});
let translated = english;

/** It chooses a plural form, and is written as all other figures are. */
class LocalNumber extends FluentNumber {
  override toString(): string {
    return formatNumber(this.value);
  }
}

export function addPhrases(section: string): void {
  const resource = new FluentResource(section);
  english.addResource(resource, { allowOverrides: true });
  for (const { id } of resource.body) keys.add(id);
}

export const currentSpeech = (): Speech => speech;

export function setSpeech(next: Speech): void {
  speech = next;
  setLocale(next.locale);
  // Among words that run from right to left, a name or a figure must keep its own order.
  translated = new FluentBundle(next.locale, { useIsolating: next.isRightToLeft });
  translated.addResource(new FluentResource(next.phrases));
}

/** For a key that the catalogue may lack. */
export function findPhrase(key: string, values: Values = {}): string | undefined {
  const bundle = translated.hasMessage(key) ? translated : english;
  const pattern = bundle.getMessage(key)?.value;
  const variables = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? new LocalNumber(value) : value,
  ]);
  return pattern ? bundle.formatPattern(pattern, Object.fromEntries(variables), []) : undefined;
}

export function say(key: PhraseKey, values?: Values): string {
  return findPhrase(key, values) ?? key;
}

/** Every phrase, with `{name}` for each variable. */
export function allPhrases(): Record<string, string> {
  return Object.fromEntries([...keys].map((key) => [key, (findPhrase(key) ?? '').replaceAll('{$', '{')]));
}

/**
 * The catalogue, with any phrases that a host has replaced. The engine keeps one for as long as its game lives, so it
 * must not refer to a node: the garbage collector cannot see a circle that passes through wasm.
 */
export class Phrases {
  replaced: Record<string, string>;

  constructor(replaced: Record<string, string> = {}) {
    this.replaced = replaced;
  }

  get(key: PhraseKey, values: Values = {}): string {
    const filled = this.replaced[key]?.replace(/\{(\w+)\}/g, (whole, name: string) => {
      const value = values[name] ?? whole;
      return typeof value === 'number' ? formatNumber(value) : value;
    });
    return filled ?? say(key, values);
  }
}

/** One element's phrases. What is bound through it follows when they are replaced. */
export class Words {
  readonly phrases = new Phrases();
  readonly #bound: (() => void)[] = [];

  get replaced(): Record<string, string> {
    return this.phrases.replaced;
  }

  get(key: PhraseKey, values?: Values): string {
    return this.phrases.get(key, values);
  }

  /** A text node, for a part that lives as long as the element. */
  node(key: PhraseKey): Text {
    const node = new Text();
    this.#bind(() => {
      node.data = this.get(key);
    });
    return node;
  }

  /** Names such a part for assistive technology and, if it is an icon, for the pointer. */
  label<Part extends Element>(part: Part, key: PhraseKey): Part {
    this.#bind(() => {
      part.setAttribute('aria-label', this.get(key));
      if (part.hasAttribute('title')) part.setAttribute('title', this.get(key));
    });
    return part;
  }

  replace(texts: Record<string, string>): void {
    this.phrases.replaced = texts;
    for (const update of this.#bound) update();
  }

  #bind(update: () => void): void {
    this.#bound.push(update);
    update();
  }
}

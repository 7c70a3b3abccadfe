// An element's attributes and text, as the engine takes them. A bad one is the developer's business, so it is
// reported, and the player is shown nothing.
import type { Options, Parameter, Requested, Setting } from '../../base/engine.js';
import { causeOf } from '../../base/format.js';
import { allPhrases } from '../../base/words.js';

type Report = (message: string) => void;

export const SHARED_SETTINGS: Setting[] = [
  'theme',
  'effects',
  'speed',
  'sound',
  'vibration',
  'autoplay',
  'autoplay-speed',
];

export interface AttributeNames {
  /** Those that are settings of the same name. */
  readonly settings: Setting[];
  /** Those that choose the game. Each is checked against those before it. */
  readonly parameters: string[];
  request(parameters: Parameter[]): Requested;
}

export function observed({ settings, parameters }: AttributeNames): string[] {
  return ['storage-key', 'coach-src', ...settings, ...parameters];
}

export class Attributes {
  readonly #element: HTMLElement;
  readonly #names: AttributeNames;
  readonly #report: Report;

  constructor(element: HTMLElement, names: AttributeNames, report: Report) {
    this.#element = element;
    this.#names = names;
    this.#report = report;
  }

  choosesGame(name: string): boolean {
    return this.#names.parameters.includes(name);
  }

  /** The query of the game that they ask for. With `changed`, only a fault of that one is reported. */
  query(changed?: string): string {
    const given = this.#names.parameters.flatMap((name) => {
      const value = this.#element.getAttribute(name);
      return value === null ? [] : { name, value };
    });
    const { query, refused } = this.#names.request(given);
    for (const [name, cause] of refused) if (name === (changed ?? name)) this.#ignore(name, cause);
    return query;
  }

  /** All of them, or only the one that `changed`. */
  readSettings(options: Options, changed?: string): void {
    for (const name of this.#names.settings.filter((name) => name === (changed ?? name))) {
      options.reset(name);
      // Someone else's page neither sounds nor vibrates unless it asks to.
      if (name === 'sound' || name === 'vibration') options.set(name, 'off');
      const value = this.#element.getAttribute(name);
      try {
        if (value !== null) options.set(name, value);
      } catch (error) {
        this.#ignore(name, causeOf(error));
      }
    }
  }

  #ignore(name: string, cause: string): void {
    this.#report(`The ${name} attribute was ignored: ${cause}.`);
  }
}

/** Names of keys, and the coach's phrases, are not in the element's own catalogue. */
export function checkText(replaced: Record<string, string>, report: Report): void {
  const keys = Object.keys(replaced).filter((key) => !/^(key|coach)[A-Z]/.test(key));
  const known = keys.length > 0 ? allPhrases() : {};
  for (const key of keys)
    if (!Object.hasOwn(known, key))
      report(`The text "${key.slice(0, 32)}" was ignored: there is no such key.`);
}

// The catalogues in locales/, for tests.

import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';

const FOLDER = new URL('../../../locales/', import.meta.url);

export const LANGUAGES = readdirSync(FOLDER).flatMap((name) => /^(.*)\.ftl$/.exec(name)?.[1] ?? []);

export const catalogue = (language) => readFileSync(new URL(`${language}.ftl`, FOLDER), 'utf8');

const bundles = new Map();

/** Each phrase by its key, with `{$name}` for a variable. */
export function phrasesOf(language) {
  if (!bundles.has(language)) {
    const [bundle, resource] = [
      new FluentBundle(language, { useIsolating: false }),
      new FluentResource(catalogue(language)),
    ];
    bundle.addResource(resource);
    bundles.set(
      language,
      Object.fromEntries(resource.body.map(({ id, value }) => [id, bundle.formatPattern(value, {}, [])])),
    );
  }
  return bundles.get(language);
}

/** What finds a phrase that has this English `text`, on a page in any language. */
export function worded({ language }, text, exact = false) {
  if (!language || typeof text !== 'string') return text;
  const isIt = ([, phrase]) => (exact ? phrase === text : phrase.includes(text));
  const pattern = ([key]) =>
    phrasesOf(language)
      [key].replace(/[.*+?^$()|[\]\\]/g, '\\$&')
      .replace(/\{.*?\}/g, '.*')
      .replace(/\s/g, '\\s');
  const patterns = Object.entries(phrasesOf('en')).filter(isIt).map(pattern);
  return patterns.length > 0 ? new RegExp(exact ? `^(${patterns.join('|')})$` : patterns.join('|')) : text;
}

/** Lets the steps of a test, which name things in English, find them on a page in another language. */
export function translateLookups(page, language) {
  page.language = language;
  for (const name of ['getByLabel', 'getByText']) {
    const find = page[name].bind(page);
    page[name] = (text, options) => find(worded(page, text, options?.exact), options);
  }
  const findRole = page.getByRole.bind(page);
  page.getByRole = (role, options) =>
    findRole(role, { ...options, name: worded(page, options?.name, options?.exact) });
}

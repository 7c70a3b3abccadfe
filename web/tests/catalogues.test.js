// Each translation against the English. It needs no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FluentResource } from '@fluent/bundle';
import { catalogue, LANGUAGES } from './support/catalogues.js';

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Every node of a parsed phrase. */
const nodesOf = (node) =>
  typeof node === 'object' && node ? [node, ...Object.values(node).flatMap(nodesOf)] : [];

/** By section and key. */
function phrasesOf(text) {
  return text
    .split('\n## ')
    .slice(1)
    .flatMap((section) =>
      new FluentResource(section).body.map(({ id, value }) => [
        `${section.split('\n')[0]}/${id}`,
        nodesOf([value]),
      ]),
    );
}

const names = (nodes, type) =>
  [...new Set(nodes.flatMap((node) => (node.type === type ? node.name : [])))].sort();
const choices = (nodes) =>
  nodes.flatMap((node) => (node.variants ? [node.variants.map(({ key }) => key.value)] : []));

function faultsOf(english, translation, language) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  // Other languages have `many` only for millions.
  const needed = pluralCategories.filter(
    (category) => category !== 'many' || ['ru', 'ar'].includes(language),
  );
  const all = phrasesOf(translation);
  const [wanted, found] = [new Map(phrasesOf(english)), new Map(all)];
  const faults = all.flatMap(([key], index) =>
    !wanted.has(key)
      ? `${key} is unknown`
      : all.findIndex(([other]) => other === key) < index
        ? `${key} stands twice`
        : [],
  );
  for (const [key, nodes] of wanted) {
    const own = found.get(key);
    if (!own) {
      faults.push(`${key} is missing, or cannot be read`);
      continue;
    }
    if (`${names(own, 'var')}` !== `${names(nodes, 'var')}`)
      faults.push(`${key} must have the variables ${names(nodes, 'var')}`);
    const known = (name) => [...wanted.keys()].some((key) => key.endsWith(`/${name}`));
    faults.push(
      ...names(own, 'mesg').flatMap((name) => (known(name) ? [] : `${key} names no phrase by ${name}`)),
    );
    // A case such as [left] or [0] says something else, and is no matter of grammar.
    const cases = choices(nodes)
      .flat()
      .filter((choice) => !PLURALS.includes(choice));
    faults.push(
      ...cases.flatMap((one) => (choices(own).flat().includes(one) ? [] : `${key} lacks the case [${one}]`)),
    );
    for (const keys of choices(own).filter((keys) =>
      keys.some((key) => PLURALS.includes(key) && key !== 'other'),
    )) {
      const lacking = needed.filter((category) => category !== 'zero' && !keys.includes(category));
      const foreign = keys.filter((key) => PLURALS.includes(key) && !pluralCategories.includes(key));
      if (lacking.length + foreign.length > 0) faults.push(`${key} must have the plural forms ${needed}`);
    }
  }
  return faults;
}

for (const language of LANGUAGES)
  test(`${language} has every phrase, with the same variables and its own plural forms`, () => {
    assert.deepEqual(faultsOf(catalogue('en'), catalogue(language), language), []);
  });

test('the check finds each kind of fault', () => {
  const plural = '{ $n ->\n [0] none\n [one] a\n *[other] { $n }\n}';
  const english = `\n## Page\na = { $n } moves\nb = ${plural}\n`;
  for (const [translation, fault] of [
    [english.replace('a =', 'c ='), /c is unknown.*a is missing/],
    [`${english}a = { $n }\n`, /a stands twice/],
    [english.replace('{ $n } moves', '{ $m } moves'), /a must have the variables n/],
    [english.replace('moves', '{ gone }'), /a names no phrase/],
    [english.replace('[0] none', ''), /lacks the case/],
    [english.replace('Page', 'Coach'), /Page\/a is missing/],
  ])
    assert.match(faultsOf(english, translation, 'de').join(), fault);
  assert.match(faultsOf(english, english, 'ru').join(), /b must have the plural forms/);
  assert.deepEqual(faultsOf(english, english, 'de'), []);
});

// Every screen in a language with long words, one with no spaces, and one that runs from right to left.
// LANGUAGES=fr,ko tries others.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutFaults } from './support/faults.js';
import { SCREENS_OF_PAGE } from './support/screens.js';
import { visit } from './support/visit.js';

/** One for each layout: a small phone, a phone on its side, and a desktop. */
const SIZES = [
  [320, 568],
  [844, 390],
  [1440, 900],
];

/** In the page: what must read from left to right in any language, and does not. */
function mirrored() {
  const KEPT =
    '.board, .well, .thumbnail, .graph, .entered, .pads, .arrows, .practice-arrows, .ratings, kbd, code';
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [
      node,
      ...(node.shadowRoot ? all(node.shadowRoot) : []),
    ]);
  const isMirrored = (node) => node.matches(KEPT) && getComputedStyle(node).direction !== 'ltr';
  return [
    ...new Set(
      all(document)
        .filter(isMirrored)
        .map((node) => node.className || node.localName),
    ),
  ];
}

for (const language of process.env.LANGUAGES?.split(',') ?? ['de', 'ja', 'ar'])
  for (const [name, screen] of Object.entries(SCREENS_OF_PAGE))
    test(`${name} in ${language}: nothing overlaps, is cut off or is mirrored`, async () => {
      const { page, show } = await visit(screen, language);
      const root = await page.evaluate(() => [document.documentElement.lang, document.documentElement.dir]);
      assert.deepEqual(root, [language, language === 'ar' ? 'rtl' : 'ltr']);
      const faults = await page.evaluate(mirrored);
      for (const size of SIZES) {
        await show(size, 'light', 100);
        faults.push(
          ...(await page.evaluate(layoutFaults, screen.inView)).map((fault) => `${size.join('×')}: ${fault}`),
        );
      }
      assert.deepEqual(faults, []);
    });

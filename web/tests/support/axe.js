import assert from 'node:assert/strict';
import axe from 'axe-core';
import { settle } from './harness.js';

export const THEMES = ['light', 'dark', 'high-contrast', 'classic'];

/** A `before` script for a player who chose `theme`. */
export const choosing = (theme) =>
  `localStorage['tilefall:page:settings'] = 'tilefall settings 1\\ntheme ${theme}\\nend'`;

export async function assertAccessible(page, where) {
  await settle(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
  assert.deepEqual(found, [], where);
}

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { settle } from './harness.js';

export const THEMES = ['light', 'dark', 'high-contrast', 'classic'];

/** A game that is `running` never settles. */
export async function assertAccessible(page, where, running = false) {
  if (!running) await settle(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    // Themes differ only in colour.
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const isUsual = (document.documentElement.dataset.theme ?? system) === 'light';
    return axe.run({
      resultTypes: ['violations'],
      ...(!isUsual && { runOnly: ['color-contrast', 'link-in-text-block'] }),
    });
  });
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
  assert.deepEqual(found, [], where);
}

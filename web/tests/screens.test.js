// Every screen at every size, with text at 100% and 200%. Each size is seen once in light and once in dark.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.js';
import { layoutFaults } from './support/faults.js';
import { newTab } from './support/harness.js';
import { SCREENS_OF_PAGE, SIZES } from './support/screens.js';
import { visit } from './support/visit.js';

/** axe takes most of the time, so it sees only the narrowest and the widest size. */
const WIDTHS_FOR_AXE = [320, 1440];

for (const [name, screen] of Object.entries(SCREENS_OF_PAGE))
  test(`${name}: nothing overlaps, is cut off or breaks a rule of axe`, async () => {
    const { page, show } = await visit(screen);
    for (const text of [100, 200])
      for (const [index, size] of SIZES.entries()) {
        const scheme = (index + text / 100) % 2 ? 'light' : 'dark';
        const where = `${size.join('×')}, ${scheme}, text at ${text}%`;
        await show(size, scheme, text);
        // With larger text, a player may have to scroll.
        assert.deepEqual(await page.evaluate(layoutFaults, text === 100 && screen.inView), [], where);
        if (WIDTHS_FOR_AXE.includes(size[0])) await assertAccessible(page, where, true);
      }
  });

test('the check of layout finds each kind of fault', async () => {
  const page = await newTab();
  const faultsOf = async (body, inView) => {
    await page.setContent(body);
    return (await page.evaluate(layoutFaults, inView)).join();
  };
  const scroller = '<div style="height: 40px; overflow: auto"><p style="margin-top: 90px">Far down</p></div>';
  assert.equal(await faultsOf(`<button>Play</button>${scroller}`), '');
  assert.match(await faultsOf(scroller, 'p'), /sticks out/);
  assert.match(await faultsOf('<button>Play</button><p style="margin-top: -18px">Over</p>'), /overlaps/);
  assert.match(await faultsOf('<button style="width: 20px">Settings</button>'), /sticks out of button/);
  assert.match(await faultsOf('<p style="position: fixed; right: -20px">Score</p>'), /off the screen/);
});

test('text follows the browser’s font size: in full where a screen scrolls, and as far as it fits in a game', async () => {
  for (const [name, selector, size, least] of [
    ['learn-empty', '.tile-card b', [390, 844], 2],
    ['hint', '.explained p', [390, 844], 1.5],
    ['blocks-start', '.card strong', [1440, 900], 1.25],
  ]) {
    const { page, show } = await visit(SCREENS_OF_PAGE[name]);
    const heights = [];
    for (const text of [100, 200]) {
      await show(size, 'light', text);
      const node = page.locator(selector).first();
      heights.push(await node.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize)));
    }
    assert.ok(heights[1] / heights[0] >= least, `${name}: ${heights}`);
  }
});

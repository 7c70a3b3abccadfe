import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, THEMES } from './support/axe.js';
import { PAGE, SCREENS } from './support/browser.js';
import { choosing, frames, keys, listed, openPage, press, said, settle, state } from './support/harness.js';
import { assertAllInView } from './support/layout.js';
import { from, NEARLY_LOST, NEARLY_WON, painted } from './support/merge.js';
import { goTo, openEditor, openImport } from './support/places.js';

const EVERY_TILE = from('2,4,8,16,32/64,128,256,512,1024/2048,4096,8192,16384,32768/65536,131072,262144,0,0');
const stillClock = () => Object.assign(performance, { now: () => 5 });
const focused = (page) =>
  page.evaluate(() => (game.shadowRoot.activeElement ?? document.activeElement).getAttribute('aria-label'));

// The test of screens visits the other states, in light and dark.
for (const theme of THEMES) {
  test(`no axe violation on any tile or in a message of the ${theme} theme`, async () => {
    const page = await openPage(EVERY_TILE, { stored: choosing(`theme ${theme}`) });
    assert.equal(await page.evaluate(() => document.documentElement.dataset.theme), theme);
    await assertAccessible(page, 'every tile');
    await page.goto(`${PAGE}#2048?seed=x`);
    await press(page, 'Settings');
    for (const summary of await page.locator('dialog summary').all()) await summary.click();
    await page.getByLabel('Odds of a 4').fill('x');
    await keys(page, 'Enter');
    await assertAccessible(page, 'a refused setting');
    await keys(page, 'Escape');
    await assertAccessible(page, 'a damaged link');
    await openImport(page);
    await press(page, 'Open');
    await assertAccessible(page, 'a refused import');
  });
}

for (const theme of ['high-contrast', 'classic']) {
  test(`the colours of the ${theme} theme pass axe on each screen of 2048`, async () => {
    const page = await openPage(NEARLY_WON, { stored: choosing(`theme ${theme}`) });
    await keys(page, 'ArrowLeft');
    await assertAccessible(page, 'won');
    await page.goto(PAGE + NEARLY_LOST);
    await page.waitForFunction(() => !game.state.won);
    await keys(page, 'ArrowLeft');
    await assertAccessible(page, 'lost');
    await press(page, 'Share');
    await page.locator('dialog canvas').waitFor();
    await assertAccessible(page, 'share');
    await keys(page, 'Escape');
    await assertAccessible(await goTo(page, 'Modes'), 'modes');
    await openEditor(page);
    await press(page, '2048');
    await assertAccessible(page, 'the editor');
    await listed(await goTo(page, 'Learn'), 2);
    await assertAccessible(page, 'learn');
    const rows = await listed(await goTo(page, 'Progress'), 2);
    await assertAccessible(page, 'progress');
    await rows.last().click();
    await page.locator('.viewer').waitFor();
    await assertAccessible(page, 'the viewer');
  });
}

test('a screen reader gets rows, columns and empty cells, and no merged-away tile', async () => {
  const page = await openPage(from('8,8,0/0,0,0'), { before: stillClock });
  assert.equal(await said(page), '');
  await keys(page, 'ArrowLeft');
  assert.match(await said(page), /^Left: made 16; new [24] at row \d, column \d; score 16\.$/);

  // Chromium's own tree, as a screen reader would get it, taken while the two 8s still slide.
  await page.locator('[part~=tile]', { hasText: '8' }).first().waitFor();
  const session = await page.context().newCDPSession(page);
  const nodes = (await session.send('Accessibility.getFullAXTree')).nodes.filter((node) => !node.ignored);
  const names = (role) => nodes.filter((node) => node.role.value === role).map((node) => node.name.value);
  assert.deepEqual([names('table'), names('row').length], [['Tiles'], 2]);
  assert.deepEqual(
    names('cell'),
    (await state(page)).board.flat().map((value) => String(value || 'empty')),
  );
  assert.ok(!names('StaticText').includes('8'));
  assert.ok(names('button').includes('Move left'));
});

test('the board can be read cell by cell without moving a tile', async () => {
  const page = await openPage(from('8,0/0,4'));
  await keys(page, 'Shift+ArrowDown', 'Shift+ArrowDown');
  assert.equal(await said(page), 'empty, row 2, column 1.');
  await keys(page, 'b');
  assert.equal(await said(page), 'Row 1: 8, empty. Row 2: empty, 4. Score 0.');
  assert.equal((await state(page)).moves, 0);
});

async function tabTo(page, name, key = 'Tab', role = 'button') {
  const target = page.getByRole(role, { name, exact: true });
  for (let presses = 0; presses < 12; presses++) {
    await keys(page, key);
    if (await target.evaluate((node) => node.matches(':focus'))) return;
  }
  assert.fail(`${name} cannot be reached`);
}

test('by keyboard alone: a win, game over and settings, each with focus back on the board', async () => {
  const page = await openPage(NEARLY_WON);
  assert.equal(await focused(page), '2048 board');
  await keys(page, 'ArrowLeft');
  await tabTo(page, 'Keep going');
  await keys(page, 'Enter');
  assert.equal(await focused(page), '2048 board');

  await tabTo(page, 'Settings', 'Shift+Tab');
  await keys(page, 'Enter');
  await tabTo(page, 'System', 'Tab', 'radio');
  await keys(page, 'ArrowRight', 'ArrowRight', 'Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.equal(await page.evaluate(() => document.documentElement.dataset.theme), 'dark');
  assert.deepEqual([await focused(page), (await state(page)).moves], ['2048 board', 1]);

  await page.goto(PAGE + NEARLY_LOST);
  await settle(page);
  await keys(page, 'ArrowLeft');
  await settle(page);
  await tabTo(page, 'Play again');
  await keys(page, 'Space');
  assert.deepEqual([await focused(page), (await state(page)).moves], ['2048 board', 0]);
});

test('reduced motion is followed live: the board jumps to each result', async () => {
  const page = await openPage(from('0,0,8,8/0,0,0,0'), { before: stillClock });
  const afterLeft = async () => {
    await keys(page, 'ArrowLeft');
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return (await painted(page))[0][0];
  };
  assert.equal(await afterLeft(), 0);
  await keys(page, 'u');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('html.still').waitFor();
  assert.equal(await afterLeft(), 16);
});

test('boards of odd shapes are whole and large on every screen, with the score and the buttons', async () => {
  const page = await openPage('', { ...SCREENS.phone, stored: choosing() });
  for (const query of ['size=8x8&beat=1234567', 'size=8x2', 'size=2x8']) {
    await page.goto(`${PAGE}#2048?seed=1&${query}`);
    await settle(page);
    await keys(page, 'ArrowLeft');
    for (const [name, { viewport }] of Object.entries(SCREENS)) {
      await page.setViewportSize(viewport);
      await frames(page, 2);
      const where = `${query}, ${name}`;
      const parts = '[part=board], [part~=stat], a, button:not(.unseen, .unseen *)';
      assert.ok((await assertAllInView(page, parts, where)) >= 10);
      const { width, height } = await page.locator('[part=board]').boundingBox();
      assert.ok(Math.max(width, height) >= 0.6 * Math.min(viewport.width, viewport.height), where);
    }
  }
});

test('131072 on a 320 px screen is legible, inside its tile, in a colour of its own', async () => {
  const page = await openPage(
    from('131072,65536,32768,16384/8192,4096,2048,1024/512,256,128,64/32,16,8,8'),
    SCREENS.small,
  );
  await settle(page);
  const tiles = await page.locator('[part~=tile]').evaluateAll((tiles) =>
    tiles.map((tile) => {
      const range = new Range();
      range.selectNodeContents(tile);
      const { fontSize, backgroundColor } = getComputedStyle(tile);
      const share = range.getBoundingClientRect().width / tile.getBoundingClientRect().width;
      return { text: tile.textContent, size: Number.parseFloat(fontSize), share, backgroundColor };
    }),
  );
  assert.match(tiles[0].text, /^(131072|128K)$/);
  assert.deepEqual(
    tiles.filter(({ size, share }) => size < 11 || share > 0.84),
    [],
  );
  assert.equal(new Set(tiles.map((tile) => tile.backgroundColor)).size, 15);
});

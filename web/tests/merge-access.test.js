import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, choosing, THEMES } from './support/axe.js';
import { PAGE, SCREENS } from './support/browser.js';
import { keys, openPage, press, said, settle, state } from './support/harness.js';
import { assertAllInView } from './support/layout.js';
import { from, NEARLY_LOST, NEARLY_WON, painted } from './support/merge.js';

const EVERY_TILE = from('2,4,8,16,32/64,128,256,512,1024/2048,4096,8192,16384,32768/65536,131072,262144,0,0');
const stillClock = () => Object.assign(performance, { now: () => 5 });
const focused = (page) =>
  page.evaluate(() => (game.shadowRoot.activeElement ?? document.activeElement).getAttribute('aria-label'));

for (const theme of THEMES) {
  test(`no axe violation in any state or dialog of the ${theme} theme`, async () => {
    const page = await openPage(EVERY_TILE, { before: choosing(`theme ${theme}`) });
    assert.equal(await page.evaluate(() => document.documentElement.dataset.theme), theme);
    await assertAccessible(page, 'every tile');
    for (const link of [NEARLY_WON, NEARLY_LOST, '#2048?seed=x']) {
      await page.goto(PAGE + link);
      await settle(page);
      await keys(page, 'ArrowLeft');
      await assertAccessible(page, link);
    }
    await press(page, 'Settings');
    for (const summary of await page.locator('summary').all()) await summary.click();
    await page.getByLabel('Odds of a 4').fill('x');
    await keys(page, 'Enter');
    await assertAccessible(page, 'settings');
    await keys(page, 'Escape');
    await press(page, 'Enter a board');
    await assertAccessible(page, 'enter a board');
    await keys(page, 'Escape');
    await press(page, 'Challenge a friend');
    await assertAccessible(page, 'challenge');
    await keys(page, 'Escape');
    await press(page, 'Past games');
    await assertAccessible(page, 'past games');
    await page.locator('.entry').last().click();
    await assertAccessible(page, 'viewer');
    await keys(page, 'Escape');
    await press(page, 'Import');
    await press(page, 'Open');
    await assertAccessible(page, 'import');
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

async function tabTo(page, name, key = 'Tab') {
  const target = page.getByRole('button', { name, exact: true });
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
  await keys(page, 'Enter', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight', 'Escape');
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

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`the whole board, the score and the buttons are in view on the ${name} screen`, async () => {
    const page = await openPage('', { ...screen, before: choosing() });
    const { width, height } = screen.viewport;
    for (const link of [
      '',
      '#2048?seed=1&size=8x8&beat=1234567',
      '#2048?seed=1&size=8x2',
      '#2048?seed=1&size=2x8',
      NEARLY_LOST,
    ]) {
      await page.goto(`${PAGE}${link || '#2048'}`);
      await settle(page);
      await keys(page, 'ArrowLeft');
      const parts =
        '[part=board], [part~=stat], [part=verdict], button:not(.unseen, .verdict *, [slot=verdict])';
      assert.ok((await assertAllInView(page, parts, link)) >= 10);
      const board = await page.locator('[part=board]').boundingBox();
      assert.ok(Math.max(board.width, board.height) >= 0.6 * Math.min(width, height), link);
    }
  });
}

test('131072 on a 320 px screen is legible, inside its tile, in a colour of its own', async () => {
  const page = await openPage(
    from('131072,65536,32768,16384/8192,4096,2048,1024/512,256,128,64/32,16,8,4'),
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
  assert.equal(tiles[0].text, '131072');
  assert.deepEqual(
    tiles.filter(({ size, share }) => size < 11 || share > 0.84),
    [],
  );
  assert.equal(new Set(tiles.map((tile) => tile.backgroundColor)).size, 16);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCREENS } from './support/browser.js';
import { centre, keys, openHost, settle, state, swipe } from './support/harness.js';
import { cycle, painted } from './support/merge.js';

const events = (page) => page.evaluate(() => events.splice(0));

test('methods change the state at once, and events bubble', async () => {
  const page = await openHost('<tilefall-2048 board="1024 1024 / 8 16" seed="1"></tilefall-2048>');
  await events(page);
  assert.deepEqual(await page.evaluate(() => [game.move('up'), game.move('left'), game.state.score]), [
    false,
    true,
    2048,
  ]);
  assert.deepEqual(
    (await events(page)).map(({ name, detail }) => [name, detail.moves]),
    [
      ['change', 1],
      ['win', 1],
      ['over', 1],
    ],
  );
  assert.deepEqual(await page.evaluate(() => [game.undo(), game.undo(), game.redo(), game.redo()]), [
    true,
    false,
    true,
    false,
  ]);
  await assert.rejects(
    page.evaluate(() => game.move('sideways')),
    /direction must be one of left, up, right, down/,
  );
  assert.deepEqual(await page.evaluate(() => [game.load('hello'), game.state.moves]), [false, 1]);
  assert.match((await events(page)).at(-1).detail.message, /not a Tilefall replay/);
});

test('attributes choose the game, also while it runs; a bad one is reported and ignored', async () => {
  const page = await openHost('<tilefall-2048 size="9x9" four-chance="1" theme="dark"></tilefall-2048>');
  assert.match(
    (await events(page)).find(({ name }) => name === 'error').detail.message,
    /size.*from 2x2 to 8x8, not "9x9"/,
  );
  assert.deepEqual((await state(page)).board.flat().filter(Boolean), [4, 4]);
  await page.evaluate(() => game.setAttribute('size', '2x7'));
  await settle(page);
  assert.deepEqual(
    (await painted(page)).map((row) => row.length),
    [7, 7],
  );
});

test('nothing is stored without a storage key, and two keys stay apart', async () => {
  const page = await openHost('<tilefall-2048></tilefall-2048>');
  await page.evaluate(() => game.focus());
  await cycle(page, 8);
  assert.deepEqual(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]), [
    0,
    [],
  ]);

  const two =
    '<tilefall-2048 storage-key="a"></tilefall-2048><tilefall-2048 storage-key="b"></tilefall-2048>';
  const host = await openHost(two);
  await host.locator('[part=board]').last().click();
  await cycle(host, 8);
  const both = (page) => page.evaluate(() => games.map((game) => game.state));
  const before = await both(host);
  assert.ok(before[0].moves === 0 && before[1].moves > 0);
  assert.deepEqual(await both(await openHost(two, { context: host.context() })), before);
});

test("typing in the host's input moves no board; a focused board does not scroll the host", async () => {
  const page = await openHost('<input><tilefall-2048></tilefall-2048><div style="height:300vh"></div>');
  await page.locator('input').pressSequentially('sarah walker');
  await cycle(page, 4);
  assert.deepEqual(
    [await page.locator('input').inputValue(), (await state(page)).moves],
    ['sarah walker', 0],
  );
  await page.evaluate(() => game.focus());
  await keys(page, 'ArrowUp', 'ArrowDown', 'ArrowDown');
  await settle(page);
  assert.ok((await state(page)).moves > 0);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('an embedded board takes touch only once it has focus, and says how to start', async () => {
  const page = await openHost(
    '<tilefall-2048 board="0 0 / 0 8"></tilefall-2048><div style="height:300vh"></div>',
    SCREENS.phone,
  );
  const board = page.locator('[part=board]');
  assert.ok(await page.getByText('Tap to play').isVisible());
  await swipe(page, await centre(board), [0, -80], 900);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal((await state(page)).moves, 0);

  await board.tap();
  await page.getByText('Tap to play').waitFor({ state: 'hidden' });
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, await centre(board), [0, -80]);
  assert.deepEqual([(await state(page)).moves, await page.evaluate(() => scrollY)], [1, scrolled]);
});

// The prompts that teach a first game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startBlocks, topOut } from './support/blocks.js';
import { PAGE, SCREENS } from './support/browser.js';
import { centre, keys, openPage, press, reload, state, swipe } from './support/harness.js';
import { cycle, playOut, SEEDED } from './support/merge.js';

const guide = (page) => page.locator('.guide');
const assertPrompt = async (page, pattern) => {
  assert.ok(await guide(page).isVisible());
  assert.match(await guide(page).innerText(), pattern);
};
/** As on a later day, in a browser that has lost all but the settings. */
async function assertNeverReturns(page) {
  assert.equal(await guide(page).count(), 0);
  const settings = await page.evaluate(() => localStorage['tilefall:page:settings']);
  const later = await openPage(page.url().slice(PAGE.length), {
    stored: { 'tilefall:page:settings': settings },
  });
  await keys(later, 'Enter');
  assert.equal(await guide(later).count(), 0);
}

test('2048 teaches a move, a merge and the coach, each by doing, and none of it counts as help', async () => {
  const page = await openPage('#2048?seed=7&size=6x6');
  await keys(page, 'b');
  await assertPrompt(page, /^Press an arrow key/);
  let presses = 0;
  const move = () => keys(page, ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][presses++ % 4]);
  while ((await state(page)).moves === 0) await move();
  for (const { score } = await state(page); (await state(page)).score === score; await move())
    await assertPrompt(page, /^Join two equal tiles/);
  await assertPrompt(page, /^You have a coach.*Got it/s);
  await cycle(page, 16);
  assert.equal((await state(page)).assisted, false);
  await assertNeverReturns(page);
});

test('Blocks teaches a move, a turn, a drop and the coach, each by doing, and none of it counts as help', async () => {
  const page = await startBlocks();
  await keys(page, 'ArrowDown');
  await page.clock.runFor(2000);
  for (const [prompt, key] of [
    [/^Move the piece\s+← →/, 'ArrowLeft'],
    [/^Turn it/, 'x'],
    [/^Drop it\s+Space/, 'Space'],
  ]) {
    await assertPrompt(page, prompt);
    await keys(page, key);
  }
  await assertPrompt(page, /^You have a coach/);
  await press(page, 'Got it');
  const { assisted, status } = await state(page);
  assert.deepEqual([assisted, status], [false, 'playing']);
  await assertNeverReturns(page);
});

test('on a phone, both games teach gestures, which a finger answers', async () => {
  const merge = await openPage(SEEDED, SCREENS.phone);
  await assertPrompt(merge, /^Swipe any way/);
  for (const dx of [-90, 90]) await swipe(merge, await centre(merge.locator('[part=board]')), [dx, 0]);
  await assertPrompt(merge, /^Join two equal tiles|^You have a coach/);

  const page = await openPage('#blocks?seed=7&mode=zen', SCREENS.phone);
  await page.getByRole('button', { name: 'Start' }).tap();
  for (const [prompt, ...gesture] of [
    [/^Move the piece\s+Drag sideways/, [-70, 0], 400],
    [/^Turn it\s+Tap left or right/, [0, 0], 60],
    [/^Drop it\s+Flick down/, [0, 130], 60],
  ]) {
    await assertPrompt(page, prompt);
    await swipe(page, await centre(page.locator('[part=field]')), ...gesture);
  }
  await assertPrompt(page, /^You have a coach/);
});

test('Skip ends the prompts of that game for good, and play goes on by the keys', async () => {
  const page = await openPage(SEEDED, { clock: true });
  await press(page, 'Skip');
  await cycle(page, 4);
  assert.ok((await state(page)).moves > 0);
  await assertNeverReturns(page);

  await page.goto(`${PAGE}#blocks`);
  await keys(await reload(page), 'Enter');
  await press(page, 'Skip');
  await keys(page, 'Space');
  const { status, pieces } = await state(page);
  assert.deepEqual([status, pieces], ['playing', 1]);
  await assertNeverReturns(page);
});

test('a player who has a best is not prompted', async () => {
  for (const [address, finish] of [
    ['#2048', playOut],
    ['#blocks', topOut],
  ]) {
    const page = await openPage(address, { clock: true });
    await keys(page, 'Enter');
    assert.ok(await guide(page).isVisible());
    await finish(page);
    // As for one who played before there were prompts.
    await page.evaluate(() => localStorage.removeItem('tilefall:page:settings'));
    await keys(await reload(page), 'r');
    assert.deepEqual([(await state(page)).over, await guide(page).count()], [false, 0], address);
  }
});

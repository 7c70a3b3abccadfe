// The places and screens: their addresses, the way back, and what they list.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { topOut } from './support/blocks.js';
import { PAGE } from './support/browser.js';
import { keys, listed, openPage, press, reload, state } from './support/harness.js';
import { cycle, from, playOut, TRAP } from './support/merge.js';
import { goTo, link, onBoard, openEditor, playMode, pressToPlay, titled } from './support/places.js';

/** A screen with no title is a game. */
async function assertAt(page, address, title, place) {
  await (title ? titled(page, title).waitFor() : onBoard(page));
  const current = page.getByRole('navigation', { name: 'Places' }).locator('[aria-current=page]');
  assert.deepEqual(
    [new URL(page.url()).hash, await current.textContent(), await page.title()],
    [address, place, title ? `${title} · Tilefall` : 'Tilefall'],
  );
}

test('the browser’s Back and Forward go through places and screens, and the game waits', async () => {
  const page = await openPage('#2048');
  await cycle(page, 8);
  const before = await state(page);
  await goTo(page, 'Modes');
  await goTo(page, 'Progress');
  await openEditor(page);
  await cycle(page, 4);
  const trail = [
    ['#2048', undefined, 'Play'],
    ['#modes/2048', '2048 modes', 'Play'],
    ['#progress', 'Progress', 'Progress'],
    ['#learn', 'Learn', 'Learn'],
    ['#learn/board', 'Enter a board', 'Learn'],
  ];
  for (const stop of trail.toReversed().slice(1)) {
    await page.goBack();
    await assertAt(page, ...stop);
  }
  assert.deepEqual(await state(page), before, 'keys on another screen moved no tile');
  await cycle(page, 4);
  assert.ok((await state(page)).moves > before.moves, 'the board has the keys again');
  for (const stop of trail.slice(1)) {
    await page.goForward();
    await assertAt(page, ...stop);
  }
  await press(page, 'Back');
  await assertAt(page, ...trail[3]);
});

test('Play leads back to the game that was left, paused', async () => {
  const page = await openPage('#blocks?mode=sprint&seed=7', { clock: true });
  await keys(page, 'Enter', 'Space');
  const before = await state(page);
  await goTo(page, 'Learn');
  await page.clock.runFor(5000);
  await goTo(page, 'Play');
  assert.deepEqual(await state(page), { ...before, status: 'paused' });
  assert.equal(await link(page, 'Modes').getAttribute('href'), '#modes/blocks');
});

test('a reload keeps each screen, and Back on one that was opened directly stays on the page', async () => {
  for (const [address, title, place, leadsBack] of [
    ['#learn', 'Learn', 'Learn'],
    ['#progress', 'Progress', 'Progress'],
    ['#progress/free-space', 'Progress', 'Progress'],
    ['#progress/room', 'Progress', 'Progress'],
    ['#learn/board', 'Enter a board', 'Learn', true],
    ['#modes/2048', '2048 modes', 'Play', true],
    ['#modes/blocks', 'Blocks modes', 'Play', true],
    ['#review/2048/gone', 'Review', 'Learn', true],
  ]) {
    const page = await openPage(address);
    await assertAt(await reload(page), address, title, place);
    if (title === 'Review') await page.getByText('That game is no longer here.').waitFor();
    if (leadsBack) assert.ok((await pressToPlay(page, 'Back')).url().startsWith(`${PAGE}#`), address);
    await page.close();
  }
});

test('a review has an address that outlasts a reload, and Back leads to where it was opened', async () => {
  const page = await openPage(from(TRAP));
  await keys(page, 'ArrowLeft');
  const lost = await state(page);
  await press(page, 'Review');
  const told = await page.locator('.told').textContent();
  const address = new URL(page.url()).hash;
  assert.match(address, /^#review\/2048\/./);
  assert.equal(await (await reload(page)).locator('.told').textContent(), told);
  assert.deepEqual(await state(await pressToPlay(page, 'Back')), lost);

  await (await listed(await goTo(page, 'Learn'), 1)).click();
  await assertAt(page, address, 'Review', 'Learn');
  assert.equal(await page.locator('.told').textContent(), told);
  await press(page, 'Back');
  await assertAt(page, '#learn', 'Learn', 'Learn');
});

test('Progress lists the best of each game and mode, and Modes shows it on the card', async () => {
  const page = await openPage('#progress');
  await page.getByText('Your best result in each mode is kept here.').waitFor();
  await playMode(await goTo(page, 'Play'), '3×3');
  const scores = [];
  for (const _ of [1, 2]) {
    scores.push((await playOut(page)).score);
    await keys(page, 'n');
  }
  const merge = Math.max(...scores).toLocaleString('en');
  await goTo(page, 'Modes');
  assert.equal(await page.getByRole('radio', { name: new RegExp(`^3×3.*Best: ${merge}$`) }).count(), 1);
  await keys(await goTo(await goTo(page, 'Play'), 'Blocks'), 'Enter');
  await topOut(page);
  const blocks = (await state(page)).score.toLocaleString('en');

  await goTo(page, 'Progress');
  for (const shown of [page, await openPage('#progress', { context: page.context() })]) {
    await listed(shown, 3);
    const bests = await shown.locator('.best-card').allTextContents();
    assert.deepEqual(bests.map((text) => text.trim()).sort(), [`2048, 3×3 ${merge}`, `Marathon ${blocks}`]);
  }
});

// Practice in Blocks, and its ways from a game's review to Progress.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { followAdvice, startBlocks } from './support/blocks.js';
import { SCREENS } from './support/browser.js';
import { centre, choosing, keys, openPage, press, said, state, swipe } from './support/harness.js';
import { heading } from './support/learn.js';
import { goTo, link, pressToPlay, titled } from './support/places.js';

const figure = (page) => page.locator('.accuracy b').textContent();
const words = (page) => page.locator('.told').textContent();

test('a lesson is played with keys: a failure is explained, a hint helps, and Enter goes on', async () => {
  const page = await openPage('#learn/blocks');
  await page.locator('.course').getByRole('link', { name: 'Keep a well' }).click();
  await heading(page, 'Clear four lines at once.');
  await keys(page, 'c', 'Space');
  assert.match(await words(page), /A quad takes an I/);
  await keys(page, 'h');
  await page.getByText('Put the O on the dots.').waitFor();
  await keys(page, ...Array(3).fill('ArrowRight'), 'Space', 'x', ...Array(4).fill('ArrowRight'), 'Space');
  await heading(page, 'You made it, with a hint.');
  await keys(page, 'Enter');
  assert.equal(await figure(page), '2/3');
});

test('a drill is played with a finger, by gestures or by buttons', async () => {
  const address = '#learn/blocks/drill/start=GGGGG.GGGG/GGGGG.GGGG&queue=I&goal=lines-2';
  const page = await openPage(address, SCREENS.phone);
  await heading(page, 'Clear 2 lines.');
  const [x, y] = await centre(page.locator('.well'));
  await swipe(page, [x + 40, y], [0, 0], 40);
  await swipe(page, [x, y - 60], [0, 140], 60);
  await page.getByText('100%: 1 of 1.').waitFor();

  const other = await openPage(address, { ...SCREENS.phone, stored: choosing('buttons on') });
  for (const name of ['Turn right', 'Hard drop']) await other.getByRole('button', { name }).tap();
  await other.getByText('100%: 1 of 1.').waitFor();
});

test('the finesse trainer counts keys, repeats a held one, and shows the shortest way after a fault', async () => {
  const page = await openPage('#learn/blocks/finesse', { clock: true });
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(600);
  await page.keyboard.up('ArrowLeft');
  await keys(page, 'b');
  assert.match(await page.locator('.review-board [role=status]').textContent(), /columns 1 to/);
  await keys(page, 'ArrowRight', 'ArrowLeft', 'x', 'z');
  assert.equal(await figure(page), '5 keys');
  await keys(page, 'Space');
  assert.match(await words(page), /The shortest way: /);
});

test('a review leads to a lesson, a drill and the editor, and its misdrops to puzzles and Progress', async () => {
  const page = await startBlocks('mode=marathon');
  for (let piece = 0; (await state(page)).status === 'playing'; piece++) {
    await page.clock.runFor(piece === 4 ? 4000 : 300);
    await keys(page, 'Space');
  }
  await page.clock.resume();
  await press(page, 'Review');
  await page
    .locator('.hesitations')
    .getByRole('button', { name: /Piece 5.*4\.0 s/ })
    .click();
  assert.match(await words(page), /You hesitated: it took 4\.0\ss\./);
  for (const [name, title] of [
    ['Practise', 'Leave no holes'],
    ['Open in the editor', 'Editor'],
    ['Make this board a drill', 'Your own position'],
  ]) {
    await link(page, name).click();
    await titled(page, title).waitFor();
    if (title !== 'Your own position') await press(page, 'Back');
  }
  await keys(page, 'Space');
  await page.getByText('0%: 0 of 1.').waitFor();
  await press(page, 'Progress');
  await page.getByRole('link', { name: /Making holes/ }).waitFor();
  await page.getByRole('link', { name: /Your own position.*0 of 1/ }).waitFor();
  await (await goTo(page, 'Learn')).getByRole('link', { name: /Your own misdrops.*to solve/ }).click();
  await heading(page, 'Find a good place');
});

test('with no misdrop to solve, the way leads to a game', async () => {
  const page = await openPage('#learn/blocks/puzzle/own', SCREENS.phone);
  await heading(page, 'Nothing to solve');
  assert.deepEqual(await page.locator('.practice-side').getByRole('button').allTextContents(), [
    'More puzzles',
    'Play',
  ]);
  assert.equal((await state(await pressToPlay(page, 'Play'))).mode, 'marathon');
});

test('a fault of finesse can be shown, or restart the piece', async () => {
  for (const [setting, pieces] of [
    ['signal', 1],
    ['restart', 0],
  ]) {
    const page = await startBlocks('mode=sprint', { clock: true, stored: choosing(`finesse ${setting}`) });
    await keys(page, 'ArrowLeft', 'ArrowRight', 'Space');
    assert.match(await said(page), /^2 keys too many/);
    const after = await state(page);
    assert.deepEqual([after.pieces, after.assisted], [pieces, pieces === 0]);
  }
});

test('a race shows its pace, and its splits against the best one', async () => {
  const page = await startBlocks('mode=dig-10', { clock: true, stored: choosing('pace on') });
  const pace = () => page.locator('.pace > *').allTextContents();
  const next = async (milliseconds, names) => {
    await page.clock.runFor(milliseconds);
    await keys(page, ...names);
  };
  // Hints find the way, and the races after that take no help.
  const moves = [];
  while (!(await state(page)).over) moves.push(await followAdvice(page, 1));
  for (const milliseconds of [200, 100]) {
    await next(2000, ['Enter']);
    for (const names of moves) await next(milliseconds, names);
  }
  const [speed, presses, split] = await pace();
  assert.deepEqual([speed, split], ['10.00/s', `−${(moves.length / 10).toFixed(1)}`]);
  assert.match(presses, /^\d\.\d keys\/pc$/);
});

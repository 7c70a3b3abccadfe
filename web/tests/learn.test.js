// The course, puzzles, drills, following another app, the guard, and the lessons of a review.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE, SCREENS } from './support/browser.js';
import { centre, choosing, keys, newTab, openPage, press, program, state, swipe } from './support/harness.js';
import { bestMove, heading, KEY_TO, practiceBoard, randomGame } from './support/learn.js';
import { from, TRAP, wasHelped } from './support/merge.js';
import { goTo, link, pressToPlay, titled } from './support/places.js';

const told = (page) => page.locator('.told').textContent();
const card = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) }).first();

async function openScreen(address, options) {
  const page = await newTab(options);
  await page.goto(PAGE + address);
  return page;
}

async function solve(page) {
  await keys(page, KEY_TO[bestMove(await practiceBoard(page))]);
  await heading(page, /Correct!|That’s it/);
}

test('a lesson explains a wrong swipe on the same board, and is ticked off once finished', async () => {
  const page = await openScreen('#learn/lesson/corner', SCREENS.phone);
  await heading(page, 'bottom left corner');
  const [board, middle] = [await practiceBoard(page), await centre(page.locator('.board'))];
  await swipe(page, middle, [0, -100]);
  await heading(page, 'Not that one');
  assert.match(await told(page), /Left brings your 128 into a corner, and up would leave it out/);
  assert.deepEqual(await practiceBoard(page), board);
  assert.deepEqual(await page.locator('td.pointed-at').allTextContents(), ['128']);
  await swipe(page, middle, [-100, 0]);
  await heading(page, 'That’s it');
  for (let step = 0; step < 2; step++) {
    await keys(page, 'Enter');
    await heading(page, 'bottom left corner');
    await solve(page);
  }
  await link(page, 'Next lesson').click();
  await titled(page, 'Look before you move').waitFor();
  await page.goto(`${PAGE}#learn`);
  await page.reload();
  await page.getByRole('link', { name: 'Pick a corner Finished' }).waitFor();
  assert.equal(await page.locator('.streak').textContent(), '1 day');
});

test('the daily puzzle is the program’s, counts once, and leads to rated ones', async () => {
  const page = await openScreen('#learn/puzzle/daily');
  await heading(page, 'Find the best move');
  assert.deepEqual(await practiceBoard(page), JSON.parse(program('2048', 'puzzle', '--json')).board);
  const rating = async () => Number(await page.locator('.accuracy b').textContent());
  await solve(page);
  const after = await rating();
  await page.reload();
  await heading(page, 'Find the best move');
  await solve(page);
  assert.ok(after > 1000 && (await rating()) === after);

  await link(page, 'More puzzles').click();
  await titled(page, 'Puzzles').waitFor();
  await heading(page, 'Find the best move');
  const board = await practiceBoard(page);
  const { values, best } = JSON.parse(program('2048', 'hint', JSON.stringify(board), '--json'));
  await keys(page, KEY_TO[Object.keys(values).find((way) => way !== best && values[way] !== null)]);
  await heading(page, 'Not that one');
  await solve(page);
  assert.ok((await rating()) < after);
  await press(page, 'Next puzzle');
  await heading(page, 'Find the best move');
  assert.notDeepEqual(await practiceBoard(page), board);
});

test('a review opens with its lessons, is stored, and sets its errors as puzzles', async () => {
  const page = await openPage();
  await page.evaluate((text) => game.load(text), randomGame('4'));
  await page.locator('.lesson').filter({ hasText: 'your largest tile in one corner' }).waitFor();
  await page.reload();
  await press(page, 'Review');
  const lessons = page.getByRole('region', { name: 'What to do differently' });
  await lessons.getByText('your largest tile in one corner').waitFor();
  assert.equal(page.workers().length, 0, 'the coach was not needed');
  const first = await told(page);
  await lessons.getByRole('button', { name: /^Example 1/ }).click();
  assert.notEqual(await told(page), first);
  await link(page, 'Practise').click();
  await titled(page, 'Pick a corner').waitFor();

  await page.goto(`${PAGE}#learn`);
  await card(page, 'Your own errors.* 3 to solve').click();
  for (const next of ['Next puzzle', 'Next puzzle', undefined]) {
    await heading(page, 'Find the best move');
    await solve(page);
    if (next) await press(page, next);
  }
  await page.reload();
  await heading(page, 'Nothing to solve today');
});

test('a drill has fresh tiles at each try, keeps its tally, and leaves the player’s game alone', async () => {
  const page = await openPage();
  const own = await state(page);
  await page.goto(`${PAGE}#learn/drill/0,0,0,0/0,0,0,0/0,0,0,0/32,16,16,0`);
  const boards = new Set();
  for (let tries = 0; tries < 5; tries++) {
    await heading(page, 'Make a 64');
    await keys(page, 'ArrowLeft', 'ArrowLeft');
    await heading(page, 'You made it');
    boards.add(String(await practiceBoard(page)));
    await keys(page, 'Enter');
  }
  await keys(page, 'ArrowUp');
  await press(page, 'Give up this try');
  assert.match(await told(page), /83%: 5 of 6/);
  assert.ok(boards.size > 1);
  assert.deepEqual(await state(await pressToPlay(page, 'Back')), own);
});

test('another app is followed with one tap a move', async () => {
  const page = await openPage();
  await (await goTo(page, 'Learn')).getByRole('button', { name: /^Follow another app/ }).click();
  await page.getByRole('textbox').fill(TRAP);
  await press(page, 'Start');
  await heading(page, 'Move right');
  await press(page, '4');
  await press(page, 'Row 1, column 1: empty');
  assert.ok(page.url().endsWith('/4,2,8,4/4,2,8,4/8,64,32,8/256,2,64,32'));
  await page.reload();
  await heading(page, /Move (up|down)/);
  await press(page, 'Move up');
  await press(page, 'Row 4, column 2: empty');
  assert.ok(page.url().endsWith('/8,4,16,8/8,64,32,8/256,2,64,32/0,2,0,0'));
  await press(page, 'Undo');
  assert.ok(page.url().endsWith('/4,2,8,4/4,2,8,4/8,64,32,8/256,2,64,32'));
});

test('an address that names no lesson, drill or board says so', async () => {
  for (const [address, cause] of [
    ['lesson/<b>x', /no such lesson/],
    ['drill/2,4/4,2', /no tile can move/],
    ['follow/3,0/0,0', /3/],
    ['drill/%', /could not be opened/],
  ]) {
    const page = await openScreen(`#learn/${address}`);
    assert.match(await page.getByRole('alert').textContent(), cause);
  }
});

test('the guard asks before a blunder, lets the player insist, and counts as help', async () => {
  const page = await openPage(from(TRAP), { stored: choosing('guard on') });
  await keys(page, 'ArrowLeft');
  await page.getByText(/^Sure\? Right is safer.* Move left again/).waitFor();
  assert.deepEqual([(await state(page)).moves, await wasHelped(page)], [0, true]);
  await keys(page, 'ArrowLeft');
  await page.waitForFunction(() => game.state.over);

  const own = await openPage('#2048?seed=7', { stored: choosing('guard on') });
  await keys(own, 'ArrowLeft', 'ArrowRight', 'ArrowDown');
  await own.waitForFunction(() => game.state.moves === 3);
  assert.match(await own.evaluate(() => game.exportReplay()), /moves LRD/);
  assert.ok((await state(own)).assisted);
});

test('after Play from here each move gets a comment, until another game starts', async () => {
  const page = await openPage(from(TRAP));
  await keys(page, 'ArrowLeft', 'v');
  await pressToPlay(page, 'Play from here');
  await page.getByText('From here the coach says').waitFor();
  await keys(page, 'ArrowRight');
  await page.getByText(/^The best move\. Right is safer/).waitFor();
  await keys(page, 'n', 'ArrowRight');
  assert.equal((await state(page)).moves, 1);
  assert.equal(await page.getByText('The best move').count(), 0);
});

test('a hint rings the tiles that it speaks of, and rates each move in a word', async () => {
  const page = await openPage(from('0,0,0,0/0,0,2,0/0,0,8,4/0,512,128,32'));
  await keys(page, 'i');
  await page.locator('td.pointed-at').waitFor();
  assert.deepEqual(await page.locator('td.pointed-at').allTextContents(), ['512']);
  for (const word of await page.locator('.rating b').allTextContents()) assert.match(word, /^[A-Z][a-z]+$/);
  await keys(page, 'ArrowLeft');
  await page.locator('td.pointed-at').waitFor({ state: 'detached' });
});

test('a script gets the same checked safety as the program', async () => {
  // The network alone gives this board 40%.
  const rows = '32768,16384,8192,4096/2048,1024,512,8/4,2,0,0/2,0,0,0';
  const { best, values } = await (await openPage(from(rows))).evaluate(() => game.suggest());
  const expected = JSON.parse(program('2048', 'hint', rows, '--json')).values[best];
  assert.ok(Math.abs(values[best] - expected) < 1e-6 && expected < 0.2);
});

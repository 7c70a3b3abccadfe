import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.js';
import { SCREENS } from './support/browser.js';
import {
  centre,
  choosing,
  keys,
  listed,
  openPage,
  press,
  program,
  scratch,
  state,
} from './support/harness.js';
import { from, TRAP } from './support/merge.js';
import { goTo, pressToPlay, titled } from './support/places.js';

/** The file of a game that `player` played. */
function played(player, seed, ...options) {
  program(
    '2048',
    'simulate',
    '--player',
    player,
    '--games',
    '1',
    '--seed',
    seed,
    '--replays',
    scratch,
    ...options,
  );
  return join(scratch, `2048-${seed}.txt`);
}

const LOST = played('random', '4');
const EXPECTED = JSON.parse(program('review', LOST, '--json'));
const told = (page) => page.locator('.told').textContent();

async function loaded(file, options) {
  const page = await openPage('', options);
  await page.evaluate((text) => game.load(text), readFileSync(file, 'utf8'));
  return page;
}

async function reviewed(options) {
  const page = await loaded(LOST, options);
  await press(page, 'Review');
  await page.locator('.report').waitFor();
  return page;
}

test('the review is that of the command line, and can be read and stepped through by keys', async () => {
  const page = await reviewed();
  const { accuracy, story, fall, lessons, moments, moves } = EXPECTED;
  const heard = await page.evaluate(() => document.activeElement.getAttribute('aria-label'));
  assert.equal(heard, `Accuracy ${Math.floor(accuracy)}%. ${story}`);
  assert.ok((await page.locator('.report details').textContent()).includes(`${accuracy.toFixed(1)}%`));
  assert.ok(story.includes(`move ${fall.move}`));
  assert.equal(await page.locator('.lessons p').textContent(), lessons[0].text);
  assert.ok((await told(page)).startsWith(`Move ${lessons[0].example} of`), 'it opens on the first lesson');
  assert.equal(await page.locator('.plot .fall').count(), 1);
  for (const number of moments.toReversed()) {
    const { best, played, text } = moves[number - 1];
    await page
      .getByRole('button', { name: new RegExp(`^Move ${number}\\b.*${best}, not ${played}`) })
      .press('Enter');
    assert.ok((await told(page)).endsWith(text));
    assert.equal(await page.locator(`.way.${played}, .way.best.${best}`).count(), 2);
  }
  const slider = page.getByRole('slider');
  await slider.press('Home');
  await keys(page, 'ArrowRight', 'ArrowRight');
  assert.match(
    await slider.getAttribute('aria-valuetext'),
    new RegExp(`^Move 3 of ${moves.length}, chances \\d+%. ${moves[2].text}`),
  );
  await press(page, 'Next error');
  const error = moves.find(({ move, grade }) => move > 3 && /inaccuracy|mistake|blunder/.test(grade));
  assert.ok((await told(page)).startsWith(`Move ${error.move} of`));
  await page.getByRole('button', { name: 'Back' }).press('Enter');
  await page.waitForFunction(() => document.activeElement === game);
  assert.equal((await state(page)).moves, moves.length);
});

test('play from here goes on in an assisted copy, and the lost game is kept', async () => {
  const page = await openPage(from(TRAP));
  await keys(page, 'ArrowLeft', 'v');
  await page.getByText('You moved left, a blunder').waitFor();
  await press(page, 'Play from here');
  await page.getByText('From here the coach says').waitFor();
  await keys(page, 'ArrowRight');
  // The move waits for the coach's comment.
  await page.getByText(/^The best move/).waitFor();
  const { moves, over, assisted } = await state(page);
  assert.deepEqual([moves, over, assisted], [1, false, true]);
  await goTo(page, 'Progress');
  await listed(page, 2);
  await page.locator('.entry:not(:has-text("On the board"))').click();
  await press(page, 'Review');
  await page.getByText('You moved left, a blunder').waitFor();
});

test('a long review shows its progress and can be cancelled, and hints still come', async () => {
  const page = await loaded(played('strong', '5', '--depth', '2'));
  await keys(page, 'v');
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await pressToPlay(page, 'Back');
  assert.equal(await page.evaluate(async () => game.undo() && (await game.suggest()).player), 'strong');
  // A review that still ran would tell of its progress between two turns of the worker's timers.
  const replies = await page.workers()[0].evaluate(async () => {
    let replies = 0;
    self.postMessage = () => replies++;
    for (let turn = 0; turn < 5; turn++) await new Promise((resolve) => setTimeout(resolve));
    return replies;
  });
  assert.equal(replies, 0);
});

test('opening a review stops autoplay', async () => {
  const page = await openPage();
  await keys(page, 'p');
  await page.waitForFunction(() => game.state.moves > 0);
  await keys(page, 'v');
  await titled(page, 'Review').waitFor();
  await pressToPlay(page, 'Back');
  assert.equal(await page.locator('.game').getAttribute('data-autoplay'), 'off');
});

test('a game with no move says so', async () => {
  const page = await openPage();
  await keys(page, 'v');
  await page.getByText('No move has been played yet.').waitFor();
});

test('its colours pass axe in the other themes, and a finger picks a move on the graph', async () => {
  for (const theme of ['high-contrast', 'classic']) {
    const page = await reviewed({ ...SCREENS.phone, stored: choosing(`theme ${theme}`) });
    await assertAccessible(page, theme);
    await page.touchscreen.tap(...(await centre(page.locator('.graph'))));
    const number = Number(/^Move (\d+)/.exec(await told(page))[1]);
    assert.ok(Math.abs(number - EXPECTED.moves.length / 2) < 3);
    await page.close();
  }
});

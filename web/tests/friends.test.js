// Playing a friend with no server: against a ghost, and two on one screen.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PAGE, ready } from './support/browser.js';
import {
  countNotes,
  frames,
  golden,
  keys,
  listed,
  newTab,
  openPage,
  press,
  program,
  reload,
  scratch,
  state,
} from './support/harness.js';
import { cycle, playOut, SEEDED } from './support/merge.js';
import { pressUntilResult, roundBegins, standings } from './support/rooms.js';

async function sharedLink(page, button) {
  await press(page, button);
  const link = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
  return { link, notes: await page.locator('dialog .side').innerText(), fragment: new URL(link).hash };
}

async function raceFile(page, text) {
  await page.goto(`${PAGE}#friends`);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Race a file')]);
  await chooser.setFiles({ name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

const standing = (page) => page.locator('.player-name').first().innerText();

test('a friend races a Sprint from its link, and sees who is ahead', async () => {
  const sender = await openPage('#blocks');
  await sender.evaluate((text) => game.load(text), golden('blocks/replay-1-sprint.txt'));
  const { link, notes, fragment } = await sharedLink(sender, 'Share');
  assert.ok(link.length <= 2000 && /races the ghost/.test(notes));

  const friend = await openPage(fragment, { clock: true });
  const ghost = () =>
    friend
      .locator('[part=rival] canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  await keys(friend, 'Enter');
  await friend.clock.runFor(20);
  assert.match(await standing(friend), /You\s+Neck and neck/);
  const empty = await ghost();
  await friend.clock.runFor(15_000);
  assert.match(await standing(friend), /You\s+\d+ lines? behind/);
  assert.notEqual(await ghost(), empty);
  await keys(friend, 'r');
  await friend.clock.runFor(50);
  assert.match(await standing(friend), /Neck and neck/);
});

test('a friend races a game of 2048 move for move, goes on after a reload, and replies', async () => {
  const sender = await openPage(SEEDED);
  const { score } = await playOut(sender);
  const friend = await openPage((await sharedLink(sender, 'Share')).fragment);
  const card = friend.locator('.ghost-card p');
  await cycle(friend, 12);
  assert.match(
    await card.innerText(),
    new RegExp(`Ghost: ${(await state(friend)).score}\\s+You: Neck and neck`),
  );
  for (let round = 0; round < 6; round++)
    await keys(friend, 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowDown');
  const told = await card.textContent();
  const [, ghostScore, lead, side] = /Ghost: (\d+) You: (\d+) points? (\w+)/.exec(told.replaceAll(',', ''));
  assert.equal((await state(friend)).score - ghostScore, side === 'ahead' ? +lead : -lead);
  await reload(friend);
  assert.equal(await card.textContent(), told);

  const own = await playOut(friend);
  assert.match(
    await friend.locator('.challenge-verdict').innerText(),
    own.score > score ? /^You beat / : /^Short of /,
  );
  const { fragment } = await sharedLink(friend, 'Reply');
  assert.match(fragment, new RegExp(`seed=7&beat=${own.score}&ghost=`));
  assert.notEqual(own.score, score);
});

test('a game that is too long for a link offers its file, which a friend races', async () => {
  const game = '2048 simulate --player random --size 8x8 --max-moves 6000 --games 1 --seed 1 --replays';
  program(...game.split(' '), scratch);
  const sender = await openPage('#2048');
  const replay = readFileSync(`${scratch}/2048-1.txt`, 'utf8').replace('help hint\n', '');
  await sender.evaluate((text) => game.load(text), replay);
  const { fragment, notes } = await sharedLink(sender, 'Share');
  assert.ok(/&beat=\d+$/.test(fragment) && /too long for a link/.test(notes));
  const [download] = await Promise.all([sender.waitForEvent('download'), press(sender, 'Save file')]);

  const friend = await newTab();
  await raceFile(friend, readFileSync(await download.path(), 'utf8'));
  await friend.getByText(/The ghost has 6,000 moves left/).waitFor();
  await raceFile(friend, golden('blocks/replay-1-versus-blocks-2.txt'));
  await friend.getByText('That game has no ghost').waitFor();
});

test('a player races their own best, and a link that was cut short keeps its result to beat', async () => {
  const page = await openPage('#2048');
  await page.goto(`${PAGE}#friends`);
  await press(page, 'Race my best');
  await page.getByText('no best to race').waitFor();
  await press(page, 'Back');
  const { moves, score } = await playOut(await ready(page));
  await page.goto(`${PAGE}#friends`);
  await press(page, 'Race my best');
  await page.getByText(`The ghost has ${moves} moves left.`).waitFor();
  assert.equal((await playOut(page)).score, score);
  await page.locator('.challenge-verdict', { hasText: 'You tied' }).waitFor();
  assert.equal(await page.getByRole('button', { name: 'Reply' }).count(), 0);

  const cut = await openPage(new URL(page.url()).hash.slice(0, -9));
  await cut.getByText('damaged or cut short').waitFor();
  assert.match(await cut.locator('.linked').innerText(), /Beat /);
  assert.equal(await cut.locator('.ghost-card').count(), 0);
});

test('two players share a keyboard in Versus, pause, review and play again', async () => {
  const page = await newTab();
  await page.goto(`${PAGE}#friends/one-screen`);
  await page.getByLabel('Game', { exact: true }).selectOption('versus');
  await press(page, 'Start');
  await roundBegins(page);
  await keys(page, 'a', 'w', 'Space', 'Escape');
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
  await keys(page, 'Escape');
  await pressUntilResult(page, 'Enter');
  // The drop key, pressed once too often, does not start a rematch.
  await keys(page, 'Enter');
  assert.deepEqual(await standings(page), ['1 Player 1 0 rows sent 1 win', '2 Player 2 0 rows sent 0 wins']);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save the replay of Player 1'),
  ]);
  const { result, pieces } = JSON.parse(program('verify', '--json', await download.path()));
  assert.deepEqual([result, pieces], ['won', 1]);

  await press(page, 'Review Player 2');
  await page.locator('.told').waitFor();
  await press(page, 'Back');
  await press(page, 'Rematch');
  await roundBegins(page);
  await pressUntilResult(page, 'Space');
  assert.deepEqual(await standings(page), ['1 Player 2 0 rows sent 1 win', '2 Player 1 0 rows sent 1 win']);
  await page.goto(`${PAGE}#progress`);
  await listed(page, 3);
  assert.equal(await page.locator('.best-card').count(), 0);
});

test('two gamepads each steer one board in a race of 2048', async () => {
  const before = () => {
    window.pads = [0, 1].map(() => ({
      axes: [],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }));
    window.polls = 0;
    navigator.getGamepads = () => ++window.polls && pads;
  };
  const page = await newTab({ before });
  const push = async (pad, button) => {
    for (const pressed of [true, false]) {
      const polls = await page.evaluate(
        ([pad, button, pressed]) => {
          pads[pad].buttons[button].pressed = pressed;
          return window.polls;
        },
        [pad, button, pressed],
      );
      await page.waitForFunction((polls) => window.polls > polls, polls);
    }
  };
  await page.goto(`${PAGE}#friends/one-screen`);
  await page.getByRole('button', { name: 'Start' }).waitFor();
  await push(1, 0);
  await roundBegins(page);
  const boards = () => page.locator('.seat tbody').allTextContents();
  const [start] = await boards();
  for (const button of [14, 12, 15, 13]) await push(1, button);
  const [left, right] = await boards();
  assert.ok(left === start && right !== start);
  await keys(page, 'a', 'w', 'd', 's');
  assert.deepEqual(await boards(), [right, right]);
});

test('the Sound button silences a match at once', async () => {
  const page = await newTab({ before: countNotes });
  await page.goto(`${PAGE}#friends/one-screen`);
  await page.getByLabel('Game', { exact: true }).selectOption('tile512');
  await press(page, 'Start');
  await roundBegins(page);
  await page.waitForFunction(() => notes > 0);
  await press(page, 'Sound');
  const heard = await page.evaluate(() => notes);
  const start = await page.locator('.seat tbody').allTextContents();
  await keys(page, 'a', 'w', 'd', 's');
  await frames(page, 10);
  assert.notDeepEqual(await page.locator('.seat tbody').allTextContents(), start);
  assert.equal(await page.evaluate(() => notes), heard);
});

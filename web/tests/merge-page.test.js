import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PAGE, ready } from './support/browser.js';
import {
  golden,
  keys,
  listed,
  openPage,
  press,
  reload,
  scratch,
  state,
  storedSettings,
} from './support/harness.js';
import { cycle, NEARLY_LOST } from './support/merge.js';
import { goTo, onBoard, openImport, playDaily, pressToPlay } from './support/places.js';

const theme = (page) =>
  page.evaluate(() => [document.documentElement.dataset.theme, game.shadowRoot.firstChild.dataset.theme]);

test('past games are listed, stepped through without changing them, and reopened', async () => {
  const page = await openPage();
  const opening = await state(page);
  await cycle(page, 20);
  const old = await state(page);
  await keys(page, 'n');
  await goTo(page, 'Progress');
  assert.match(
    await page.locator('.entry').innerText(),
    new RegExp(`${old.score} points.*${old.moves} moves`, 's'),
  );
  await page.locator('.entry').click();
  await press(page, 'First move');
  const cells = await page.locator('dialog td').allTextContents();
  assert.deepEqual(
    cells,
    opening.board.flat().map((value) => String(value || 'empty')),
  );
  await press(page, 'Next move');
  await keys(page, 'ArrowRight');
  assert.match(await page.locator('.caption').textContent(), new RegExp(`Move 2 of ${old.moves}`));
  await press(page, 'Play');
  await page.getByText(/Move ([4-9]|\d\d) of/).waitFor();
  await pressToPlay(page, 'Play on');
  assert.deepEqual(await state(page), old);
  assert.deepEqual(await state(await reload(page)), old);
});

test('a deleted game can be restored', async () => {
  const page = await openPage();
  await cycle(page, 8);
  await keys(page, 'n');
  await goTo(page, 'Progress');
  await page.locator('.entry').click();
  await press(page, 'Delete');
  await listed(page, 0);
  await press(page, 'Restore');
  await listed(page, 1);
});

test('making room keeps the best, the latest ten, a game in progress and one that cannot be read, and can be undone', async () => {
  const page = await openPage('#2048?size=3x3');
  await cycle(page, 4);
  const own = await state(page);
  for (const link of ['daily=2026-01-02', 'seed=1']) {
    await page.goto(`${PAGE}#2048?${link}`);
    await page.waitForFunction(() => game.state.moves === 0);
    await cycle(page, 4);
  }
  await press(page, 'My game');
  await cycle(page, 24);
  await keys(page, 'n');
  for (let game = 0; game < 13; game++) await keys(page, 'ArrowLeft', 'ArrowRight', 'n');
  await page.evaluate(() =>
    localStorage.setItem('tilefall:page:2048:game:0', 'tilefall save 9\nplayed 1\nend'),
  );
  await goTo(page, 'Progress');
  await page.getByText('Free some space').click();
  for (const [button, games] of [
    ['Delete older games', 12],
    ['Delete older games', 12],
    ['Restore', 17],
    ['Delete older games', 12],
  ]) {
    await press(page, button);
    await listed(page, games);
    assert.equal(await page.locator('.unreadable').count(), 1);
  }
  await page.goto(`${PAGE}#2048?size=3x3`);
  assert.deepEqual(await state(await reload(page)), own);
});

async function importFile(page, buffer) {
  await page.locator('input[type=file]').setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
}

test('an exported game is imported elsewhere, as Windows would save it, and only once', async () => {
  const page = await openPage('#2048?seed=2&size=3x5');
  await cycle(page, 20);
  await goTo(page, 'Progress');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export this game')]);
  const text = readFileSync(await download.path(), 'utf8');

  const other = await openPage();
  await cycle(other, 4);
  for (const _ of [1, 2]) {
    await openImport(other);
    await importFile(other, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await onBoard(other);
  }
  assert.deepEqual(await state(await reload(other)), await state(page));
  await goTo(other, 'Progress');
  await listed(other, 2);
  await goTo(other, 'Play');
  await press(other, 'My game');
  assert.equal((await state(other)).board.length, 4, "one's own size stays");
});

test('a damaged import names its cause as plain text, and changes nothing', async () => {
  const page = await openPage();
  await cycle(page, 8);
  const before = await state(page);
  await openImport(page);
  const hostile = golden('2048/replay-1-won.txt').replace(/seed \d+/, 'seed <img src=x onerror=alert(1)>');
  await page.getByRole('textbox').fill(hostile);
  await press(page, 'Open');
  await page
    .getByRole('alert')
    .getByText(/line 5: seed must be .* not "<img src=x/)
    .waitFor();
  assert.equal(await page.getByRole('textbox').inputValue(), hostile);
  writeFileSync(join(scratch, 'large.txt'), Buffer.alloc(9 << 20));
  await page.locator('input[type=file]').setInputFiles(join(scratch, 'large.txt'));
  await page.getByRole('alert').getByText('larger than the limit of 8 MiB').waitFor();
  assert.deepEqual(await state(page), before);
});

test("the daily game is the same for everyone, and leaves one's own game alone", async () => {
  const players = [await openPage(), await openPage('', { locale: 'en-GB' })];
  const [page] = players;
  await cycle(page, 12);
  const own = await state(page);
  for (const player of players) {
    await player.clock.setFixedTime(new Date(2027, 2, 4, 12));
    await playDaily(player);
    await cycle(player, 8);
  }
  const daily = await state(page);
  assert.ok(page.url().endsWith('#2048?daily=2027-03-04'));
  assert.deepEqual((await state(players[1])).board, daily.board);
  assert.deepEqual(await state(await reload(page)), daily);
  await press(page, 'My game');
  assert.deepEqual((await state(page)).board, own.board);
  await page.goBack();
  await page.getByRole('button', { name: 'My game' }).waitFor();
  assert.deepEqual((await state(page)).board, daily.board);
});

test('a challenge link deals the same game, and never replaces one in progress', async () => {
  const sender = await openPage();
  await cycle(sender, 16);
  const sent = await state(sender);
  await press(sender, 'Share');
  const link = await sender.getByRole('textbox').inputValue();

  const friend = await openPage();
  await cycle(friend, 12);
  const own = await state(friend);
  await friend.goto(link);
  await friend.getByText(`Beat ${sent.score}`).waitFor();
  await cycle(friend, 16);
  assert.deepEqual((await state(friend)).board, sent.board);
  await friend.goto(PAGE);
  assert.deepEqual((await state(await ready(friend))).board, own.board);

  await openImport(friend);
  await friend.getByRole('textbox').fill(`Try this: ${link}.`);
  await pressToPlay(friend, 'Open');
  assert.deepEqual((await state(friend)).board, sent.board);
});

test('a damaged link names its cause, stays in the address, and shows the game in progress', async () => {
  const page = await openPage();
  await cycle(page, 8);
  const before = await state(page);
  for (const [fragment, cause] of [
    ['#2048?seed=12x', /seed must be a whole number/],
    ['#2048?beat=400', /but no seed/],
    ['#2048?seed=%3Cb%3E%E0', /not "<b>/],
    ['#chess', /no game called "chess"/],
  ]) {
    await page.goto(PAGE + fragment);
    await reload(page);
    assert.match(await page.locator('[part=notices]').textContent(), cause);
    assert.equal(page.url(), PAGE + fragment);
    assert.deepEqual(await state(page), before);
  }
});

test('each size has its own game and best score', async () => {
  const page = await openPage();
  await cycle(page, 20);
  const standard = await state(page);
  await press(page, 'Settings');
  await page.getByLabel('Rows', { exact: true }).selectOption('3');
  await page.getByLabel('Columns').selectOption('6');
  await reload(page);
  const { board, best } = await state(page);
  assert.deepEqual([board.length, board[0].length, best], [3, 6, 0]);
  await press(page, 'Settings');
  for (const side of ['Rows', 'Columns']) await page.getByLabel(side, { exact: true }).selectOption('4');
  assert.deepEqual(await state(page), standard);
});

test('the odds of a 4 are a setting, and impossible ones are explained', async () => {
  const page = await openPage();
  await press(page, 'Settings');
  await page.getByLabel('Odds of a 4').fill('150');
  await keys(page, 'Enter');
  assert.match(await page.getByRole('alert').textContent(), /Odds of a 4 must be .*100%/);
  await page.getByLabel('Odds of a 4').fill('100');
  await keys(page, 'Enter', 'Escape');
  await cycle(page, 12);
  const { board, moves } = await state(page);
  assert.equal(
    board.flat().reduce((sum, value) => sum + value),
    4 * (moves + 2),
  );
});

test('the theme follows the system until one is chosen, and settings survive a reload', async () => {
  const page = await openPage();
  assert.deepEqual(await theme(page), ['light', 'light']);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('.game[data-theme=dark]').waitFor();
  await press(page, 'Settings');
  await page.getByLabel('Classic').check();
  for (const summary of await page.locator('dialog summary').all()) await summary.click();
  await page.getByLabel('Swipe distance').fill('200');
  await page.getByLabel('Effect speed').fill('2');
  await reload(page);
  assert.deepEqual(await theme(page), ['classic', 'classic']);
  await press(page, 'Settings');
  assert.equal(await page.getByLabel('Swipe distance').inputValue(), '200');
});

test('damaged settings get a message, and the sound ones still hold', async () => {
  const page = await openPage('', { stored: storedSettings('theme dark', 'speed 99') });
  assert.match(await page.locator('[part=notices]').textContent(), /settings.*speed must be from 0.25 to 4/);
  assert.deepEqual(await theme(page), ['dark', 'dark']);
});

test('autoplay stays with the game that it was switched on for', async () => {
  const page = await openPage('', { clock: true });
  await cycle(page, 8);
  const { board } = await state(page);
  await keys(page, 'n', 'p');
  await page.clock.runFor(100);
  await press(page, 'Go back to it');
  await page.clock.runFor(2000);
  const now = await state(page);
  assert.deepEqual(
    [now.board, now.assisted, await page.locator('[data-autoplay=on]').count()],
    [board, false, 0],
  );
});

test('on a layout that types V on the key that moves down, it does not open the review too', async () => {
  const page = await openPage('#2048?seed=1&board=8,0/0,0');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyS', key: 'v' });
  assert.deepEqual([(await state(page)).moves, await page.locator('.review').count()], [1, 0]);
});

test('a challenge tells a tie, gives no win to autoplay, and keeps its target when it is resumed or played again', async () => {
  const page = await openPage(`${NEARLY_LOST}&beat=32`);
  const aim = page.locator('.linked .badge');
  await keys(page, 'ArrowLeft');
  assert.equal(await aim.textContent(), 'You tied 32');
  await keys(page, 'n');
  assert.equal(await aim.textContent(), 'Beat 32');

  await page.goto(`${PAGE}#2048?seed=3&beat=8`);
  await page.getByText('Beat 8').waitFor();
  await keys(page, 'o');
  await page.getByText('Past 8, with help').waitFor();
  await press(page, 'My game');
  await goTo(page, 'Progress');
  await (await listed(page, 2)).first().click();
  await pressToPlay(page, 'Play on');
  await page.getByText('Past 8, with help').waitFor();
});

test('a link may give a score, lack a seed, carry what apps add, or have been wrapped by an e-mail', async () => {
  const page = await openPage('#2048?seed=1&score=123456&board=16384,1024,2,0/2,0,0,0/0,0,0,0/0,0,0,0&si=x');
  assert.equal((await state(page)).score, 123_456);
  await openImport(page);
  await page.getByRole('textbox').fill('Try https://example.org/#blocks?mode=spr\n> int&level=3');
  await press(page, 'Open');
  await page.locator('tilefall-blocks').waitFor();
  const { mode, level } = await state(await ready(page));
  assert.deepEqual([mode, level], ['sprint', 3]);
});

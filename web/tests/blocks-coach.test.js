import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { followAdvice, startBlocks, topOut } from './support/blocks.js';
import { SITE } from './support/browser.js';
import { keys, openHost, openPage, press, program, reload, said, scratch, state } from './support/harness.js';
import { goTo, playMode, pressToPlay } from './support/places.js';

const COACH = `coach-src="${pathToFileURL(SITE)}/tilefall-coach.js"`;
const WELL = `start=${'GGGGGGGGG./'.repeat(10)}`;
const FILE = join(scratch, 'sprint.txt');
program('blocks', 'simulate', '--mode', 'sprint', '--style', 'versus', '--width', '1', '--replay', FILE);
const EXPECTED = JSON.parse(program('review', FILE, '--json'));

const replay = (page) => page.evaluate(() => game.exportReplay());
const rivalDrops = async (page) =>
  ((await replay(page)).match(/^rival-inputs.*/gm) ?? []).join('').split('H').length - 1;

/** The cells of the moving layer whose middles are opaque, from the bottom left. */
function solidCells(canvas) {
  return canvas.evaluate((canvas) => {
    const cell = canvas.width / 10;
    const places = Array.from({ length: 200 }, (_, index) => [index % 10, Math.floor(index / 10)]);
    const alpha = ([x, y]) =>
      canvas.getContext('2d').getImageData((x + 0.5) * cell, (21.5 - y) * cell, 1, 1).data[3];
    return places.filter((place) => alpha(place) === 255).map(String);
  });
}

async function reviewed() {
  const page = await openPage('#blocks');
  await page.evaluate((text) => game.load(text), readFileSync(FILE, 'utf8'));
  await press(page, 'Review');
  await page.locator('.report').waitFor();
  return page;
}

test('a hint is a second ghost from the bot, and says when to hold', async () => {
  const page = await startBlocks(`mode=zen&${WELL}&start-queue=OISZSZO`, {});
  await press(page, 'Hint');
  await page.getByText('Hold first', { exact: true }).waitFor();
  await page.waitForFunction(() => game.state.assisted);
  assert.match(await said(page), /^Hold first\. Hint: I, /);
  const advice = await page.evaluate(() => game.suggest());
  assert.deepEqual([advice.player, advice.moves[0]], ['bot', 'hold']);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const painted = await solidCells(page.locator('[part=field] canvas').nth(1));
  for (const cell of advice.piece.cells) assert.ok(painted.includes(String(cell)));
  assert.equal(await page.locator('.hold.advised').count(), 1);
  await followAdvice(page, 1);
  assert.equal((await state(page)).lines, 4);
  assert.equal(await page.locator('.hold.advised').count(), 0);
});

test('Classic gets the quick player, and says so', async () => {
  const page = await startBlocks('mode=classic');
  await keys(page, 'h');
  await page.getByText('Quick player', { exact: true }).waitFor();
  assert.equal((await page.evaluate(() => game.suggest())).player, 'quick');
});

test('autoplay is the bot, through recorded inputs, until the player takes over', async () => {
  const page = await openHost(
    `<tilefall-blocks ${COACH} mode="ultra" seed="5" autoplay-speed="16"></tilefall-blocks>`,
  );
  await page.evaluate(() => game.focus());
  await keys(page, 'o');
  await page.waitForFunction(() => game.state.pieces >= 30, null, { timeout: 90_000 });
  await keys(page, 'ArrowLeft');
  const { pieces, assisted, status, time } = await state(page);
  await page.waitForFunction((time) => game.state.time > time + 400, time);
  assert.deepEqual([assisted, status, (await state(page)).pieces], [true, 'playing', pieces]);
  assert.match(await replay(page), /^inputs .*C/m);
});

test('wasted keys are counted as they happen, and in the summary', async () => {
  const page = await startBlocks('mode=sprint&start-queue=T');
  await keys(page, 'x', 'x', 'x', 'Space');
  assert.equal((await state(page)).wasted, 2);
  assert.match(await page.locator('[part~=finesse]').innerText(), /Wasted keys\s+2/);
  await topOut(page);
  await page.getByText('Details').click();
  assert.match(await page.locator('.summary').innerText(), /Wasted keys\s+2|2\s+Wasted keys/);
});

test('Versus is chosen, survives a reload, is lost to garbage, and verifies', async () => {
  const page = await openPage('#blocks');
  await playMode(page, 'Versus', { 'The bot’s level': '10' });
  await keys(page, 'Enter');
  await page.waitForFunction(() => game.state.received > 0, null, { timeout: 90_000 });
  await keys(page, 'p');
  const [{ received }, drops] = [await state(page), await rivalDrops(page)];
  await reload(page);
  assert.deepEqual([(await state(page)).received, await rivalDrops(page)], [received, drops]);
  await keys(page, 'Enter');
  await page.getByText('Bot 10').waitFor();
  await topOut(page);
  const { won, assisted, field } = await state(page);
  assert.deepEqual([won, assisted, field.at(-1).includes('G')], [false, false, true]);
  assert.ok(await page.evaluate((text) => game.load(text), await replay(page)));
});

test('with no coach, or one that is missing, the quick player is the opponent', async () => {
  for (const [coach, errors] of [
    ['', 0],
    ['coach-src="gone.js"', 1],
  ]) {
    const page = await openHost(`<tilefall-blocks ${coach} mode="versus" level="10"></tilefall-blocks>`);
    await page.evaluate(() => game.start());
    await page.waitForFunction(() => /^rival-inputs.*H.*H/m.test(game.exportReplay()));
    assert.equal(await page.evaluate(() => events.filter(({ name }) => name === 'error').length), errors);
    assert.equal((await state(page)).assisted, errors > 0);
  }
});

test('the review is that of the command line, and play goes on from a piece in a copy', async () => {
  const page = await reviewed();
  const { accuracy, story, moments, moves } = EXPECTED;
  const heard = await page.evaluate(() => document.activeElement.getAttribute('aria-label'));
  assert.equal(heard, `Accuracy ${Math.floor(accuracy)}%. ${story}`);
  assert.ok((await page.locator('.report details').textContent()).includes(`${accuracy.toFixed(1)}%`));
  const number = moments[1];
  const { text, played, best } = moves[number - 1];
  await page.getByRole('button', { name: new RegExp(`^Piece ${number}\\b`) }).click();
  assert.ok((await page.locator('.told').textContent()).endsWith(text));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const painted = await solidCells(page.locator('.review .well canvas').nth(1));
  assert.deepEqual(new Set(painted), new Set([...played.cells, ...best.cells].map(String)));

  await pressToPlay(page, 'Play from here');
  const { pieces, status, assisted } = await state(page);
  assert.deepEqual([pieces, status, assisted], [number - 1, 'paused', true]);
  await goTo(page, 'Progress');
  await page.getByText(/Sprint · 4[0-3] lines/).waitFor();
});

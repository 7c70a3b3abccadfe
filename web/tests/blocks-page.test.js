import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { followAdvice, startBlocks, topOut } from './support/blocks.js';
import { PAGE, ready } from './support/browser.js';
import {
  blockStorage,
  choosing,
  golden,
  keys,
  listed,
  openHost,
  openPage,
  press,
  reload,
  state,
} from './support/harness.js';
import { cycle } from './support/merge.js';
import { goTo, openImport, playDaily, playMode, pressToPlay } from './support/places.js';

test('golden replays give the same result in wasm', async () => {
  const page = await openHost('<tilefall-blocks></tilefall-blocks>');
  for (const [name, expected] of Object.entries(JSON.parse(golden('blocks/expected.json')))) {
    assert.ok(await page.evaluate((text) => game.load(text), golden(`blocks/${name}`)), name);
    const actual = await state(page);
    assert.deepEqual(
      Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])),
      expected,
      name,
    );
  }
});

test('a reload resumes the game, paused, to the millisecond', async () => {
  const page = await startBlocks();
  await keys(page, 'Space', 'c', 'x');
  await page.clock.runFor(2500);
  await keys(page, 'ArrowLeft');
  const before = await state(page);
  assert.deepEqual(await state(await reload(page)), { ...before, status: 'paused' });
});

test('each lock is stored with no pause, and a second tab goes on from it', async () => {
  const page = await startBlocks();
  await keys(page, 'Space', 'Space');
  await page.clock.runFor(100);
  const stored = await page.evaluate(() =>
    Object.values(localStorage).find((text) => text.includes('game blocks')),
  );
  assert.match(stored, /\nlocked 2\n/);
  const records = await page.evaluate(() => localStorage['tilefall:page:records']);
  assert.ok(records.includes(`best ${(await state(page)).score} blocks`), records);

  await keys(page, 'p');
  const second = await openPage('#blocks?seed=7', { context: page.context() });
  await keys(second, 'Enter', 'ArrowLeft', 'Space', 'p');
  await page.waitForFunction(() => game.state.pieces === 3);
});

test('a damaged save is named and kept, and a new game can be played', async () => {
  const page = await startBlocks();
  await keys(page, 'Space', 'p');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes('blocks:game'));
    localStorage[key] = localStorage[key].replace('locked 1', 'locked 9');
  });
  await reload(page);
  assert.match(await page.locator('[part=notices]').textContent(), /claims locked 9, but playing it gives 1/);
  await keys(page, 'Enter', 'Space', 'p');
  assert.equal((await state(page)).pieces, 1);
  assert.ok(await page.evaluate(() => Object.values(localStorage).some((text) => text.includes('locked 9'))));
});

test('every mode can be chosen, and each keeps its own game and best', async () => {
  const page = await openPage('#blocks');
  await keys(page, 'Enter');
  await topOut(page);
  const { score } = await state(page);
  for (const [mode, options, expected] of [
    ['Sprint', {}, 'modern sprint 1'],
    ['Ultra', {}, 'modern ultra 1'],
    ['Dig', { 'Rows of garbage': '18' }, 'modern dig-18 1'],
    ['Zen', {}, 'modern zen 1'],
    ['Classic', { 'Start level': '18' }, 'classic endless 18'],
    ['Marathon', { Length: 'Endless', 'Start level': '9' }, 'modern endless 9'],
  ]) {
    await playMode(page, mode, options);
    const { rules, level, best, status, mode: chosen } = await state(page);
    assert.deepEqual([`${rules} ${chosen} ${level}`, best, status], [expected, 0, 'ready']);
  }
  assert.equal((await state(await reload(page))).level, 9);
  await playMode(page, 'Classic');
  assert.equal((await state(page)).level, 18);
  await playMode(page, 'Marathon', { Length: '150 lines', 'Start level': '1' });
  assert.deepEqual([(await state(page)).best, (await state(page)).status], [score, 'ready']);
});

test('Custom offers what the rules allow, and keeps a gravity that a file brought', async () => {
  const page = await openPage('#blocks', { stored: choosing('blocks-custom field=10x20&gravity=3.25') });
  await playMode(page, 'Custom', { Columns: '20', Rows: '5' });
  assert.deepEqual((await state(page)).field, Array(5).fill('.'.repeat(20)));
  assert.match(await page.evaluate(() => game.exportReplay()), /\ngravity 3.25\n/);
  await goTo(page, 'Modes');
  const ends = (label) =>
    page
      .getByLabel(label, { exact: true })
      .evaluate(({ options }) => [options[0].value, options[options.length - 1].value].join());
  assert.deepEqual(await Promise.all(['Columns', 'Rows', 'Start level'].map(ends)), ['4,20', '5,40', '1,30']);
  for (const option of await page.locator('#gravity').locator('option').allTextContents())
    await page.locator('#gravity').selectOption(option);
  await page.locator('#gravity').selectOption('Instant');
  await pressToPlay(page, 'Play Custom');
  assert.match(await page.evaluate(() => game.exportReplay()), /\ngravity instant\n/);
});

test('Past games hides a paused timed game, and watching it all the same counts as help', async () => {
  const page = await startBlocks('mode=sprint');
  await keys(page, 'Space');
  await page.clock.runFor(20_000);
  await keys(page, 'p', 'v');
  await page.getByText('If you review it now, it counts as assisted').waitFor();
  await pressToPlay(page, 'Back');
  await goTo(page, 'Progress');
  await listed(page, 1);
  assert.equal(await page.locator('.entry .thumbnail i').count(), 0);
  await page.locator('.entry').click();
  await pressToPlay(page, 'Play on');
  assert.equal((await state(page)).assisted, false);

  await goTo(page, 'Progress');
  await page.locator('.entry').click();
  await page.getByText('its field is hidden').waitFor();
  assert.equal(await page.locator('dialog canvas').count(), 0);
  await press(page, 'Watch');
  await page.getByLabel('Position').waitFor();
  await keys(page, 'Escape');
  await page.locator('.viewer').waitFor({ state: 'detached' });
  await keys(page, 'p');
  assert.equal((await state(page)).status, 'paused', 'a key reached the game behind the list');
  assert.equal((await state(await reload(await goTo(page, 'Play')))).assisted, true);
  await keys(page, 'v');
  await page.locator('.report').waitFor();
});

test('with storage blocked, Blocks plays on, says so, and exports', async () => {
  const page = await startBlocks('mode=zen', { before: blockStorage });
  await page.getByText('Storage is blocked').waitFor();
  await keys(page, 'Space', 'Space');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Not saved')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /\nlocked 2\n/);
});

test('a replay is imported from the other game, watched with seeking and speed, and exported', async () => {
  const page = await openPage('', { clock: true });
  const text = golden('blocks/replay-1-sprint.txt');
  await openImport(page);
  await page.getByRole('textbox').fill(text);
  await press(page, 'Open');
  await page.locator('tilefall-blocks').waitFor();
  assert.equal(await (await ready(page)).evaluate(() => game.exportReplay()), text);

  assert.equal((await state(page)).best, 0, "someone else's run is nobody's best");

  await goTo(page, 'Progress');
  await page.getByRole('button', { name: /0:49.079.*Sprint · 40 lines/ }).click();
  const caption = page.locator('.caption');
  await page.getByLabel('Position').fill('20000');
  await keys(page, 'ArrowLeft');
  assert.match(await caption.textContent(), /^0:19.0 of 0:49.0 · 1\d lines/);
  await page.getByLabel('Playback speed').selectOption('8×');
  await press(page, 'Play');
  await page.clock.runFor(1000);
  assert.match(await caption.textContent(), /^0:2[67]\.\d of/);
  await page.clock.runFor(4000);
  assert.match(await caption.textContent(), /^0:49.0 of 0:49.0 · 40 lines · 7,757 points/);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  assert.equal(download.suggestedFilename(), 'tilefall-blocks-7757.txt');
});

test("the daily game and a challenge deal the same pieces to all, apart from one's own game", async () => {
  const [page, friend] = [
    await openPage('#blocks', { clock: true }),
    await openPage('#blocks', { clock: true }),
  ];
  await keys(page, 'Enter', 'Space');
  const own = await state(page);
  for (const player of [page, friend]) await playDaily(player);
  assert.deepEqual(await state(page), await state(friend));
  assert.equal((await state(page)).mode, 'ultra');
  await press(page, 'My game');
  assert.deepEqual(await state(page), { ...own, status: 'paused' });

  await press(page, 'Share');
  await friend.goto(await page.getByRole('textbox').inputValue());
  await friend.getByText(`Beat ${own.score}`, { exact: true }).waitFor();
  await keys(friend, 'Enter', 'Space');
  assert.equal(
    await friend.locator('[part~=third]').textContent(),
    `To beat ${own.score}`,
    'it stays in view during play',
  );
  assert.deepEqual(await state(friend), own);

  await friend.goto(`${PAGE}#blocks?seed=1&level=99`);
  await friend.getByText(/level must be a whole number from 1 to 30/).waitFor();
});

test('a challenge says whether it was beaten', async () => {
  for (const [query, verdict] of [
    ['beat=100', 'You beat 100'],
    ['beat=9000', 'Short of 9,000'],
    ['mode=sprint&beat=50000', 'Short of 0:50.000'],
  ]) {
    const page = await startBlocks(query);
    await topOut(page);
    assert.equal(await page.locator('.linked .badge').textContent(), verdict);
  }
});

test('switching games pauses one and gives the keys to the other', async () => {
  const page = await openPage();
  await cycle(page, 8);
  const merge = await state(page);
  await goTo(page, 'Blocks');
  await keys(page, 'Enter');
  await followAdvice(page, 3);
  await goTo(page, '2048');
  assert.deepEqual(await state(page), merge);
  await cycle(page, 4);
  assert.ok((await state(page)).moves > merge.moves);
  await goTo(page, 'Blocks');
  const { status, pieces, assisted } = await state(page);
  assert.deepEqual([status, pieces, assisted], ['paused', 3, true]);
});

test('the element has its attributes, methods and events', async () => {
  const page = await openHost(
    '<tilefall-blocks rules="classic" level="99" seed="1"></tilefall-blocks><input>',
  );
  const names = () => page.evaluate(() => events.splice(0).map(({ name, detail }) => detail.message ?? name));
  assert.match((await names())[0], /level must be a whole number from 0 to 29, not "99"/);
  assert.deepEqual([(await state(page)).level, (await state(page)).queue.length], [0, 1]);
  await page.evaluate(() => {
    game.removeAttribute('rules');
    game.setAttribute('mode', 'dig');
  });
  const statuses = await page.evaluate(() =>
    ['start', 'pause', 'start', 'restart'].map((method) => game[method]() ?? game.state.status),
  );
  assert.deepEqual(statuses, ['playing', 'paused', 'playing', 'playing']);
  await page.evaluate(() => game.focus());
  await followAdvice(page, 300);
  assert.deepEqual((await names()).slice(-3), ['change', 'win', 'over']);
  await page.locator('input').pressSequentially('r c p');
  assert.deepEqual([await page.locator('input').inputValue(), await names()], ['r c p', []]);
});

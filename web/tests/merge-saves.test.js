import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { startBlocks } from './support/blocks.js';
import { LAUNCH, PAGE, ready } from './support/browser.js';
import {
  blockStorage,
  frames,
  golden,
  keys,
  listed,
  openPage,
  press,
  program,
  reload,
  scratch,
  state,
} from './support/harness.js';
import { cycle } from './support/merge.js';
import { goTo, playDaily } from './support/places.js';

const stored = (page) => page.evaluate(() => Object.values(localStorage));
const notices = (page) => page.locator('[part=notices]').textContent();

/** Rewrites the stored texts of one kind, and gives the last result. */
function damage(page, kind, pattern, replacement) {
  const rewrite = ([kind, pattern, replacement]) => {
    const keys = Object.keys(localStorage).filter((key) => localStorage[key].startsWith(`tilefall ${kind}`));
    for (const key of keys) localStorage[key] = localStorage[key].replace(pattern, replacement);
    return localStorage[keys.at(-1)];
  };
  return page.evaluate(rewrite, [kind, pattern, replacement]);
}

async function playedPage(options) {
  const page = await openPage('', options);
  await cycle(page, 20);
  return page;
}

test('golden replays and saves give the same result in wasm as natively', async () => {
  const page = await openPage();
  for (const [name, { undone, assisted, ...expected }] of Object.entries(
    JSON.parse(golden('2048/expected.json')),
  )) {
    assert.ok(await page.evaluate((text) => game.load(text), golden(`2048/${name}`)), name);
    const { board, score, moves, won, over } = await state(page);
    assert.deepEqual({ board, score, moves, won, over }, expected, name);
    assert.equal(/^help /m.test(await page.evaluate(() => game.exportReplay())), assisted, name);
    const redone = await page.evaluate(
      () => Array.from({ length: 99 }, () => game.redo()).filter(Boolean).length,
    );
    assert.equal(redone, undone, name);
  }
});

test('a reload keeps the next tile and the whole history', async () => {
  const page = await playedPage();
  const before = await state(page);
  await keys(page, 'u', 'u');
  await reload(page);
  await keys(page, 'y', 'y');
  assert.deepEqual((await state(page)).board, before.board);
  await cycle(page, 4);
  const next = await state(page);
  await page.evaluate((count) => Array.from({ length: count }, () => game.undo()), next.moves - before.moves);
  await reload(page);
  await cycle(page, 4);
  assert.deepEqual((await state(page)).board, next.board);
});

test('a reload after 20,000 moves has undo intact', async () => {
  const page = await openPage('#2048?seed=1&size=8x8');
  program(
    ...'2048 simulate --player random --size 8 --games 1 --max-moves 20000 --replays'.split(' '),
    scratch,
  );
  await page.evaluate((text) => game.load(text), readFileSync(join(scratch, '2048-0.txt'), 'utf8'));
  const before = await state(page);
  await reload(page);
  assert.deepEqual(await state(page), before);
  await keys(page, 'u');
  assert.equal((await state(page)).moves, 19_999);
});

test('a second tab follows the first', async () => {
  const first = await playedPage();
  const second = await openPage('', { context: first.context() });
  await cycle(first, 12);
  const { moves } = await state(first);
  await second.waitForFunction((moves) => game.state.moves === moves, moves);
  assert.deepEqual(await state(second), await state(first));
});

const deafToOtherTabs = () => {
  for (const type of ['storage', 'focus'])
    addEventListener(type, (event) => event.stopImmediatePropagation());
};

test('a stale tab that moves loses no progress and no best score', async () => {
  const first = await playedPage();
  const stale = await openPage('', { context: first.context(), before: deafToOtherTabs });
  await cycle(first, 20);
  const latest = await state(first);
  await stale.waitForFunction(
    (score) => Object.values(localStorage).join().includes(`best ${score} `),
    latest.score,
  );
  assert.notDeepEqual(await state(stale), latest);
  await keys(stale, 'ArrowLeft');
  assert.match(await notices(stale), /another tab/);
  assert.deepEqual(await state(stale), latest);
  assert.deepEqual(await state(await reload(first)), latest);
});

test('the same moves from one save bring the same tiles in another browser', async () => {
  const [first, second] = [await playedPage(), await openPage()];
  await second.evaluate((text) => game.load(text), await first.evaluate(() => game.exportReplay()));
  for (const page of [first, second]) await cycle(page, 8);
  assert.deepEqual((await state(second)).board, (await state(first)).board);
});

test('two tabs that both play on in a game of Blocks each keep their own', async () => {
  const first = await startBlocks('mode=zen', {});
  await keys(first, 'Space', 'p');
  const second = await startBlocks('mode=zen', { context: first.context(), before: deafToOtherTabs });
  await keys(first, 'p', 'ArrowLeft', 'Space', 'p');
  await second.waitForFunction(() => Object.values(localStorage).join().includes('locked 2'));
  await keys(second, 'Space', 'Space', 'p');
  assert.deepEqual(
    (await stored(second))
      .join()
      .match(/locked \d/g)
      .sort(),
    ['locked 2', 'locked 3'],
  );
});

test('a tab that crashes just after a move keeps its game and best score', async () => {
  const page = await playedPage();
  const before = await state(page);
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
  assert.deepEqual(await state(await openPage('', { context: page.context() })), before);
});

test('a browser that is killed just after a move keeps its game and best score', async () => {
  const start = async () => {
    const context = await chromium.launchPersistentContext(join(scratch, 'profile'), LAUNCH);
    const page = await context.newPage();
    await page.goto(PAGE);
    return ready(page);
  };
  const page = await start();
  await cycle(page, 20);
  const before = await state(page);
  const isInJournal = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const writes = await done(
        (await done(indexedDB.open('tilefall:page:'))).transaction('writes').objectStore('writes').getAll(),
      );
      return (
        writes.length > 2 && writes.every(({ key, value }) => localStorage[`tilefall:page:${key}`] === value)
      );
    });
  while (!(await isInJournal())) await frames(page, 1);
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = page.context().waitForEvent('close');
  for (const { id } of processInfo.filter(({ type }) => /browser|storage/i.test(type)).reverse())
    process.kill(id, 'SIGKILL');
  await closed;

  const again = await start();
  const after = await state(again);
  await again.context().close();
  assert.deepEqual(after, before);
});

for (const [name, pattern, replacement, cause] of [
  ['is cut short', /board[\s\S]*/, 'boa', /cut short/],
  ['holds a 3', /board \d+/, 'board 3', /"3" at row 1, column 1 is not a tile/],
  ['comes from a newer release', 'save 1', 'save 3', /newer Tilefall/],
]) {
  test(`a save that ${name} gets a message and a playable game, and is kept`, async () => {
    const page = await playedPage();
    const { best } = await state(page);
    const damaged = await damage(page, 'save', pattern, replacement);
    await reload(page);
    assert.match(await notices(page), cause);
    assert.equal((await state(page)).best, best);
    await cycle(page, 4);
    assert.ok((await state(page)).moves > 0);
    await reload(page);
    assert.ok((await stored(page)).includes(damaged));
    await goTo(page, 'Progress');
    assert.match(await page.locator('.unreadable').innerText(), cause);
  });
}

test('"abc" as the best score gets a message, is kept, and the best comes back from the games', async () => {
  const page = await playedPage();
  const { best } = await state(page);
  await keys(page, 'n');
  const damaged = await damage(page, 'records', /best \d+/, 'best abc');
  await reload(page);
  assert.match(await notices(page), /best scores.*not "abc"/);
  assert.equal((await state(page)).best, best);
  assert.ok((await stored(page)).includes(damaged));
  assert.equal(await notices(await reload(page)), '');
});

test("a newer release's records are never overwritten", async () => {
  const page = await playedPage();
  const newer = await damage(page, 'records', 'records 1', 'records 2');
  await reload(page);
  await cycle(page, 20);
  assert.match(await notices(page), /newer Tilefall/);
  assert.equal(await page.evaluate(() => localStorage['tilefall:page:records']), newer);
});

async function assertPlaysOnWithExport(page, cause) {
  assert.match(await notices(page), cause);
  await cycle(page, 8);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  const elsewhere = await openPage();
  await elsewhere.evaluate((text) => game.load(text), readFileSync(await download.path(), 'utf8'));
  assert.ok((await state(page)).moves > 8);
  assert.deepEqual(await state(elsewhere), await state(page));
  assert.ok(await page.getByRole('button', { name: 'Not saved' }).isVisible());
}

test('with storage blocked, play goes on with a notice and a way to export', async () => {
  await assertPlaysOnWithExport(await playedPage({ before: blockStorage }), /Storage is blocked/);
});

function fillStorage() {
  let filler = '';
  for (let size = 1 << 23; size >= 1; size /= 2) {
    try {
      localStorage.filler = filler + 'x'.repeat(size);
      filler = localStorage.filler;
    } catch {}
  }
}

test('damaged records stay while storage has no room for their copy, and bests are saved once it has', async () => {
  const page = await playedPage();
  const damaged = await damage(page, 'records', /best \d+/, 'best abc');
  await page.evaluate(fillStorage);
  await cycle(await reload(page), 12);
  const records = () => page.evaluate(() => localStorage['tilefall:page:records']);
  assert.equal(await records(), damaged);
  const { best } = await state(page);
  await page.evaluate(() => localStorage.removeItem('filler'));
  await keys(page, 'n', 'ArrowLeft', 'ArrowUp');
  assert.match(await records(), new RegExp(`best ${best} 2048 4x4\n`));
  assert.ok((await stored(page)).includes(damaged));
});

test('when storage fills, play goes on with a notice, and saving resumes once there is room', async () => {
  const page = await playedPage();
  await page.evaluate(fillStorage);
  await cycle(page, 12);
  await assertPlaysOnWithExport(page, /Storage is full/);
  await page.evaluate(() => localStorage.removeItem('filler'));
  await keys(page, 'u');
  assert.ok(await page.getByRole('button', { name: 'Not saved' }).isHidden());
  const before = await state(page);
  assert.deepEqual(await state(await reload(page)), before);
});

test('a tab that fell behind while storage was full overwrites no game and no best', async () => {
  const stale = await playedPage({ before: deafToOtherTabs });
  await stale.evaluate(fillStorage);
  await cycle(stale, 12);
  await stale.evaluate(() => localStorage.removeItem('filler'));
  const other = await openPage('', { context: stale.context() });
  await cycle(other, 80);
  const ahead = await state(other);
  await stale.waitForFunction(
    (score) => Object.values(localStorage).join().includes(`\nscore ${score}\n`),
    ahead.score,
  );
  await keys(stale, 'ArrowLeft');
  assert.match(await notices(stale), /Both versions are kept/);
  assert.equal((await state(await reload(stale))).best, ahead.best);
  await goTo(stale, 'Progress');
  assert.match(
    (await (await listed(stale, 2)).allInnerTexts()).join(),
    new RegExp(`${ahead.score.toLocaleString('en')} points`),
  );
});

test('the notice of full storage leads to Free some space', async () => {
  const page = await playedPage();
  await page.evaluate(fillStorage);
  await cycle(page, 12);
  await press(page, 'Free some space');
  await press(page, 'Delete older games');
  await page.getByText('Storage is still full').waitFor();
});

test('with storage blocked, the last game is not called kept, and each board still finds its game', async () => {
  const page = await playedPage({ before: blockStorage });
  const own = await state(page);
  await playDaily(page);
  await press(page, 'My game');
  assert.deepEqual(await state(page), own);
  await keys(page, 'n');
  assert.match(await notices(page), /kept only until you leave/);
  await goTo(page, 'Progress');
  await listed(page, 1);
});

// The figures of the coach, in the page as `tilefall export` writes it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PAGE, PROGRAM, ready, SCREENS } from '../tests/support/browser.js';
import { measureBot } from './bot.js';
import { percentile, report, spread } from './report.js';

const LOADS = 15;
const HINTS = 10_000;
const REVIEWED_MOVES = '1000';

async function open(browser, url) {
  const page = await browser.newPage(SCREENS.desktop);
  await page.addInitScript(() => {
    addEventListener('tilefall-change', () =>
      requestAnimationFrame(() => (window.firstBoard ??= performance.now())),
    );
  });
  await page.goto(url);
  return ready(page);
}

async function firstBoard(browser, exported) {
  const times = [[], []];
  for (let load = 0; load < 2 * LOADS; load++) {
    const page = await open(browser, [exported, PAGE][load % 2]);
    times[load % 2].push(await (await page.waitForFunction(() => window.firstBoard)).jsonValue());
    await page.close();
  }
  const [carried, bare] = times.map((samples) => percentile(samples, 0.5).toFixed(0));
  report('coach: first board, with it and without', `${carried} ms and ${bare} ms`);
}

/** How long `work` takes in the page, and the longest wait between frames meanwhile. */
async function timed(page, work) {
  await page.waitForTimeout(1500);
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = () => frameTimes.push(performance.now()) && requestAnimationFrame(note);
    note();
  });
  await work();
  const times = await page.evaluate(() => [...frameTimes, performance.now()]);
  const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]));
  return `${(times.at(-1) - times[0]).toFixed(0)} ms; longest frame ${longest.toFixed(0)} ms`;
}

async function hints(browser, exported) {
  const first = await open(browser, exported);
  report('coach: the first hint', await timed(first, () => first.evaluate(() => game.suggest())));
  await first.close();

  const page = await open(browser, `${exported}#2048?seed=1`);
  const times = await page.evaluate(async (hints) => {
    await game.suggest();
    const coach = window[Symbol.for('tilefall.coach')];
    // The game is off the page, so that painting takes no core from the worker.
    game.remove();
    const times = [];
    while (times.length < hints && !game.state.over) {
      const [question, began] = [
        { board: game.state.board, fourChance: '0.1', words: {} },
        performance.now(),
      ];
      const { advice } = await coach.hint(question);
      times.push(performance.now() - began);
      game.move(advice.best);
    }
    return times;
  }, HINTS);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  report('coach: a hint, to the worker and back', `mean ${mean.toFixed(2)} ms, ${spread(times, 99)}`);
  await page.close();
}

/** Crowded boards with few kinds of tile are the worst, as one move opens half of them. */
async function slowestHint(browser, exported) {
  const page = await open(browser, exported);
  const { ms, board, count } = await page.evaluate(async () => {
    await game.suggest();
    const coach = window[Symbol.for('tilefall.coach')];
    let [seed, count, slowest] = [1, 0, { ms: 0 }];
    const below = (bound) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % bound;
    };
    for (let size = 0; size < 49 * 12; size++, count++) {
      const [rows, columns, kinds, empty] = [
        2 + (size % 7),
        2 + (Math.floor(size / 7) % 7),
        1 + below(11),
        [0, 5, 20, 70][below(4)],
      ];
      const tile = (_, x) => (x > 0 && below(100) < empty ? 0 : 2 << below(kinds));
      const board = Array.from({ length: rows }, () => Array.from({ length: columns }, tile));
      const began = performance.now();
      await coach.hint({ board, fourChance: '0.1', words: {} });
      if (performance.now() - began > slowest.ms) slowest = { ms: performance.now() - began, board };
    }
    return { ...slowest, count };
  });
  report(
    `coach: the slowest hint of ${count}, 2×2 to 8×8`,
    `${ms.toFixed(0)} ms, on ${JSON.stringify(board)}`,
  );
  await page.close();
}

async function review(browser, exported, folder) {
  const play = ['--player', 'quick', '--games', '1', '--seed', '1', '--max-moves', REVIEWED_MOVES];
  execFileSync(PROGRAM, ['2048', 'simulate', ...play, '--replays', folder]);
  const page = await open(browser, exported);
  const moves = await page.evaluate(
    (text) => game.load(text) && game.state.moves,
    readFileSync(join(folder, '2048-1.txt'), 'utf8'),
  );
  const figure = await timed(page, async () => {
    await page.keyboard.press('v');
    await page.waitForFunction(() => document.querySelector('.report'));
  });
  report(`coach: a review of ${moves} moves, from cold`, figure);
  await page.close();
}

export async function measureCoach(browser) {
  const folder = mkdtempSync(join(tmpdir(), 'tilefall-'));
  execFileSync(PROGRAM, ['export', folder]);
  const exported = pathToFileURL(join(folder, 'index.html')).href;
  await firstBoard(browser, exported);
  await hints(browser, exported);
  await slowestHint(browser, exported);
  await review(browser, exported, folder);
  await measureBot(() => open(browser, `${exported}#blocks?mode=ultra&seed=1`), timed, folder);
  rmSync(folder, { recursive: true });
}

// The figures of the bot of Blocks in the page.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, ROOT } from '../tests/support/browser.js';
import { report, spread } from './report.js';

const HINTS = 100;

const QUEUES_A_FIELD = 20;
/** The hold, the piece in play and five previews. */
const VISIBLE_PIECES = 7;

/** On the fields of the solver's tests, with seeded queues from a bag. */
async function measureSolver(page) {
  const cases = readFileSync(`${ROOT}crates/tilefall-ai/tests/blocks/perfect-clears.txt`, 'utf8');
  const fields = new Map(cases.match(/^v115\S+ \d/gm).map((line) => line.split(' ')));
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  };
  const deal = (bag) =>
    Array.from({ length: VISIBLE_PIECES }, () => bag.splice(below(bag.length), 1)).join('');
  const questions = [...fields].flatMap(([fumen, lines]) =>
    Array.from({ length: QUEUES_A_FIELD }, () => ({
      fumen,
      lines: Number(lines),
      pattern: deal([...'IOTSZJL']),
      movement: 'soft',
      holds: true,
    })),
  );
  const times = await page.evaluate(async (questions) => {
    const times = [];
    for (const question of questions) {
      const began = performance.now();
      await window[Symbol.for('tilefall.coach')].solve(
        question,
        () => undefined,
        new AbortController().signal,
      );
      times.push(performance.now() - began);
    }
    return times;
  }, questions);
  report(
    'solver: a queue and up to twelve solutions',
    `${spread(times, 90)}, most ${Math.max(...times).toFixed(0)} ms`,
  );
}

/** `open` gives a fresh page of Blocks, and `timed` says how long some work takes in it. */
export async function measureBot(open, timed, folder) {
  const hinted = await open();
  report('bot: the first hint', await timed(hinted, () => hinted.evaluate(() => game.suggest())));
  const times = await hinted.evaluate(async (hints) => {
    const times = [];
    while (times.length < hints) {
      const began = performance.now();
      await game.suggest();
      times.push(performance.now() - began);
    }
    return times;
  }, HINTS);
  report('bot: a hint, to the worker and back', spread(times, 99));
  await measureSolver(hinted);
  await hinted.close();

  const file = join(folder, 'sprint.txt');
  execFileSync(PROGRAM, [
    'blocks',
    'simulate',
    '--mode',
    'sprint',
    '--style',
    'score',
    '--width',
    '1',
    '--replay',
    file,
  ]);
  const page = await open();
  const figure = await timed(page, async () => {
    // The review starts as soon as a finished game shows.
    await page.evaluate((text) => game.load(text), readFileSync(file, 'utf8'));
    await page.getByRole('button', { name: 'Review' }).click();
    await page.waitForFunction(() => document.querySelector('.report'));
  });
  const pieces = await page.evaluate(() => game.state.pieces);
  report(`bot: a review of 40 lines, ${pieces} pieces, from cold`, figure);
  await page.close();
}

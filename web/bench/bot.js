// The figures of the bot of Blocks in the page.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM } from '../tests/support/browser.js';
import { report, spread } from './report.js';

const HINTS = 100;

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
  const pieces = await page.evaluate(
    (text) => game.load(text) && game.state.pieces,
    readFileSync(file, 'utf8'),
  );
  const figure = await timed(page, async () => {
    await page.getByRole('button', { name: 'Review' }).click();
    await page.waitForFunction(() => document.querySelector('.report'));
  });
  report(`bot: a review of 40 lines, ${pieces} pieces, from cold`, figure);
  await page.close();
}

// The screens of Learn, and games to learn from.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { worded } from './catalogues.js';
import { program, scratch } from './harness.js';

export const KEY_TO = { left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown' };

/** Waits until the coach's words start with this heading. */
export const heading = (page, text) =>
  page
    .locator('.told .top')
    .filter({ hasText: worded(page, text) })
    .waitFor();

/** The board of a lesson, a puzzle or a drill, as a screen reader finds it. */
export function practiceBoard(page) {
  return page
    .locator('.practice tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => Number(cell.textContent) || 0)));
}

export const bestMove = (rows) => JSON.parse(program('2048', 'hint', JSON.stringify(rows), '--json')).best;

/** The replay of a game of random moves, as if a person had made them. */
export function randomGame(seed) {
  program('2048', 'simulate', '--player', 'random', '--games', '1', '--seed', seed, '--replays', scratch);
  return readFileSync(join(scratch, `2048-${seed}.txt`), 'utf8').replace('help hint\n', '');
}

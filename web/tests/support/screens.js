// Every screen of the page, and how a player gets to it.
import { OPENER, topOut } from './blocks.js';
import { ready } from './browser.js';
import { worded } from './catalogues.js';
import { blockStorage, golden, keys, listed, press } from './harness.js';
import { heading } from './learn.js';
import { cycle, from, NEARLY_LOST, NEARLY_WON, SEEDED, TRAP } from './merge.js';
import { SMUDGED } from './pictured-app.js';
import { MATCH, openImport, openLearnOf, pickFiles } from './places.js';
import { addBots, openRoom, pressUntilResult, roundBegins } from './rooms.js';
import { screenshotOf } from './screenshot.js';

/** The sizes that the look is judged at, and a phone on its side with the browser's bars showing. */
export const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1440, 900],
  [740, 330],
];

const load = (page, name) => page.evaluate((text) => game.load(text), golden(name));
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function hint(page) {
  await page.locator('.explained').waitFor();
}

async function loseMerge(page) {
  while (!(await page.evaluate(() => game.state.over)))
    await page.evaluate(() => {
      for (const direction of 'lurd'.repeat(50)) game.move(direction);
    });
}

const lessonShown = (page) =>
  page
    .locator('.lesson')
    .filter({ hasNotText: worded(page, 'is looking') })
    .waitFor();

async function review(page) {
  await press(page, 'Review');
  await page.locator('.told').waitFor();
}

async function loseBlocks(page) {
  await keys(page, 'Enter');
  await topOut(page);
}

async function playBlocks(page) {
  await keys(page, 'Enter');
  for (const moves of [
    ['ArrowLeft', 4],
    ['ArrowRight', 4],
    ['ArrowLeft', 1],
    ['x', 1],
    ['ArrowLeft', 3],
    ['c', 1],
  ])
    await keys(page, ...Array(moves[1]).fill(moves[0]), 'Space');
}

async function withGames(page) {
  await loseMerge(page);
  await page.evaluate(() => game.restart());
  await loseMerge(page);
  await page.evaluate(() => game.restart());
  await cycle(page, 30);
  await follow(page, 'Blocks');
  await loseBlocks(await ready(page));
}

export async function raceGhost(page, name) {
  await load(page, name);
  await press(page, 'Share');
  await page.goto(await page.getByRole('textbox', { name: 'Challenge link' }).inputValue());
  await page.locator('.linked').waitFor();
}

async function onOneScreen(page, contest) {
  await page.locator('#contest').selectOption(contest);
  await press(page, 'Start');
  await roundBegins(page);
}

async function withBots(page, contest, count) {
  await openRoom(page, contest);
  await page.getByLabel('Your name').fill('Maximiliana Wolfgang');
  await addBots(page, ...Array(count).fill(1));
}

async function againstBots(page, contest, count) {
  await withBots(page, contest, count);
  await press(page, 'I’m ready');
  await roundBegins(page);
}

async function openSettings(page) {
  await press(page, 'Settings');
  await page.locator('dialog details').evaluateAll((all) => all.map((one) => one.toggleAttribute('open')));
}

/**
 * `at` is the address to open, and `act` what to do there. A player `isNew` or has seen the first visit's prompts.
 * `inView` names what must be seen without scrolling, and a game that `runs` keeps its clock still.
 * A page that `isServed` comes from a server with rooms.
 */
export const SCREENS_OF_PAGE = {
  'first-visit': { at: '#2048', isNew: true, inView: '.guide' },
  2048: {
    at: '#2048',
    act: (page) => load(page, '2048/replay-1-won.txt').then(() => keys(page, ...'u'.repeat(14))),
  },
  hint: {
    at: from('2,0,0,4/8,16,32,2/512,256,128,64/1024,2048,4096,8192'),
    settings: ['hint on'],
    act: hint,
    inView: '.explained p',
  },
  'hint-5x4': { at: '#2048?size=5x4&seed=3', settings: ['hint on'], act: hint, inView: '.explained p' },
  'hint-8x2': { at: '#2048?size=8x2&seed=3', settings: ['hint on'], act: hint, inView: '.explained p' },
  options: {
    at: '#2048',
    settings: ['arrows on', 'move-counter on', 'timer on'],
    act: (page) => cycle(page, 80),
    runs: true,
  },
  'daily-challenge': { at: '#2048?daily=2026-12-27&beat=432', act: (page) => cycle(page, 8) },
  'no-storage': {
    at: SEEDED,
    before: blockStorage,
    act: (page) => cycle(page, 2),
    inView: '.notice button',
  },
  won: { at: NEARLY_WON, act: (page) => keys(page, 'ArrowLeft'), inView: '.verdict button' },
  result: {
    at: NEARLY_LOST,
    act: (page) => keys(page, 'ArrowLeft').then(() => lessonShown(page)),
    inView: '.verdict button',
  },
  review: { at: SEEDED, act: (page) => loseMerge(page).then(() => review(page)), inView: '.told, .steps' },
  share: {
    at: SEEDED,
    act: async (page) => {
      await loseMerge(page);
      await press(page, 'Share');
      await page.locator('dialog canvas').waitFor();
    },
  },
  modes: { at: '#modes/2048', inView: '.primary' },
  editor: {
    at: '#learn/board',
    inView: '.entered, .keypad, .primary',
    act: async (page) => {
      for (const tile of ['2', 'Empty', '4', '128', '2048']) await press(page, tile);
    },
  },
  screenshot: {
    at: '#learn/board',
    inView: '.entered, .editor-board canvas, .keypad, .primary',
    act: async (page) => {
      await pickFiles(page, await screenshotOf(SMUDGED));
      await page.locator('.unsure').waitFor();
    },
  },
  settings: { at: '#2048', act: openSettings },
  'blocks-start': { at: '#blocks', inView: '.card button' },
  'blocks-first-visit': {
    at: '#blocks',
    isNew: true,
    act: (page) => keys(page, 'Enter'),
    runs: true,
    inView: '.guide',
  },
  'blocks-sprint': { at: '#blocks?mode=sprint&seed=7', settings: ['pace on'], act: playBlocks, runs: true },
  'blocks-buttons': {
    at: '#blocks?mode=zen&seed=7',
    settings: ['buttons on', 'half-turn-button on'],
    act: playBlocks,
    runs: true,
  },
  'versus-start': { at: '#blocks?mode=versus&level=5&seed=7', inView: '.card button' },
  versus: { at: '#blocks?mode=versus&level=5&seed=7', act: playBlocks, runs: true },
  'blocks-paused': {
    at: '#blocks',
    act: (page) => playBlocks(page).then(() => keys(page, 'p')),
    inView: '.card .primary',
  },
  'blocks-result': {
    at: '#blocks?seed=7',
    act: (page) => loseBlocks(page).then(() => lessonShown(page)),
    inView: '.card .primary',
  },
  'blocks-review': {
    at: '#blocks?seed=7',
    act: (page) => loseBlocks(page).then(() => review(page)),
    inView: '.told, .steps',
  },
  'blocks-modes': { at: '#modes/blocks', inView: '.primary' },
  'blocks-settings': { at: '#blocks', act: openSettings },
  lesson: {
    at: '#learn/lesson/crowded',
    act: (page) => heading(page, 'keeps you alive'),
    inView: '.board, .told',
  },
  puzzle: {
    at: '#learn/lesson/forced',
    settings: ['arrows on'],
    act: async (page) => {
      await keys(page, 'ArrowLeft');
      await heading(page, 'Not that one');
      await keys(page, 'ArrowDown');
    },
    inView: '.board, .primary',
  },
  drill: { at: '#learn/drill/recover', act: (page) => keys(page, 'ArrowLeft'), inView: '.board, .steps' },
  follow: {
    at: '#learn/follow/0,0,0,2/0,0,4,2/0,2,8,2/0,0,128,8',
    act: (page) => heading(page, 'Move left'),
    inView: '.entered',
  },
  guard: {
    at: from(TRAP),
    settings: ['guard on'],
    act: (page) => keys(page, 'ArrowLeft').then(() => page.locator('.notice').waitFor()),
    inView: '.notice p',
  },
  'blocks-lesson': {
    at: '#learn/blocks/lesson/well',
    settings: ['buttons on'],
    act: (page) => keys(page, 'h').then(() => page.getByText('on the dots').waitFor()),
    inView: '.well, .told, .steps',
  },
  opener: { at: '#learn/blocks/opener/tki', inView: '.well, .told, .steps' },
  'blocks-editor': {
    at: `#learn/editor/${OPENER}`,
    act: async (page) => {
      await page.getByLabel('a pattern').fill('*p4');
      await press(page, 'Solve');
      await page.locator('.solutions').waitFor();
    },
  },
  match: {
    at: '#2048',
    act: async (page) => {
      await openImport(page);
      await pickFiles(page, MATCH);
      await page.locator('.sides').first().waitFor();
    },
  },
  'blocks-ghost': {
    at: '#blocks',
    act: (page) => raceGhost(page, 'blocks/replay-1-sprint.txt').then(() => playBlocks(page)),
    runs: true,
  },
  ghost: {
    at: '#2048',
    act: (page) => raceGhost(page, '2048/save-1-mid-game.txt').then(() => cycle(page, 30)),
    inView: '.ghost-card',
  },
  friends: { at: '#friends', act: (page) => page.locator('.command').waitFor() },
  'one-screen': {
    at: '#friends/one-screen',
    act: (page) => page.locator('#contest').selectOption('versus'),
    inView: '.primary',
  },
  'one-screen-race': {
    at: '#friends/one-screen',
    act: (page) => onOneScreen(page, 'tile512').then(() => cycle(page, 30)),
    runs: true,
  },
  'one-screen-result': {
    at: '#friends/one-screen',
    act: (page) => onOneScreen(page, 'versus').then(() => pressUntilResult(page, 'Space')),
    inView: '.standings .primary',
  },
  lobby: { at: '#friends', isServed: true, act: (page) => withBots(page, 'versus', 2), inView: '.primary' },
  'room-of-two': {
    at: '#friends',
    isServed: true,
    settings: ['buttons on'],
    act: (page) => againstBots(page, 'versus', 1),
  },
  'room-of-eight': { at: '#friends', isServed: true, act: (page) => againstBots(page, 'tile2048', 7) },
  'learn-blocks': { at: '#learn/blocks' },
  'learn-empty': { at: '#learn' },
  learn: {
    at: '#2048',
    act: (page) =>
      withGames(page)
        .then(() => openLearnOf(page, '2048'))
        .then(() => listed(page, 3)),
  },
  'progress-empty': { at: '#progress' },
  progress: {
    at: '#2048',
    act: (page) =>
      withGames(page)
        .then(() => follow(page, 'Progress'))
        .then(() => page.locator('.trends[aria-busy=false]').waitFor()),
  },
  'past-game': {
    at: SEEDED,
    act: async (page) => {
      await cycle(page, 30);
      await follow(page, 'Progress');
      await (await listed(page, 1)).click();
      await page.locator('dialog .tile').first().waitFor();
    },
  },
};

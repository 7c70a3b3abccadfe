// The ways around the page that several tests take.
import { ROOT, ready } from './browser.js';
import { dialogsGone, press } from './harness.js';

export const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Opens Learn for one game. The header has a link of the same name, until Learn shows. */
export async function openLearnOf(page, game) {
  await link(page, 'Learn').click();
  await page.locator('header .switcher').waitFor({ state: 'hidden' });
  await link(page, game).click();
}

/** The title of a screen other than a game. */
export const titled = (page, name) => page.locator('.title-bar').getByRole('heading', { name, exact: true });

/** Waits until a game, and not another screen, is shown. */
export async function onBoard(page, name = ':is(tilefall-2048, tilefall-blocks)') {
  await page.locator(`main > ${name}`).waitFor();
  return ready(page);
}

/** Follows a link of the frame, and waits for what it leads to. */
export async function goTo(page, name) {
  await link(page, name).click();
  if (name === 'Play') return onBoard(page);
  if (name === '2048' || name === 'Blocks') return onBoard(page, `tilefall-${name.toLowerCase()}`);
  await page.locator(`main > .screen.${name.toLowerCase()}`).waitFor();
  return page;
}

/** Presses a button of another screen that leads to a game. */
export async function pressToPlay(page, name) {
  await press(page, name);
  return onBoard(page);
}

export async function openImport(page) {
  await press(await goTo(page, 'Progress'), 'Import');
}

/** A match of TETR.IO. */
export const MATCH = `${ROOT}crates/tilefall-formats/tests/replays/match.ttrm`;

export const pickFiles = (page, files) => page.locator('input[type=file]').last().setInputFiles(files);

export async function openEditor(page) {
  await (await goTo(page, 'Learn')).getByRole('button', { name: /^Enter a board/ }).click();
}

export async function playDaily(page) {
  await (await goTo(page, 'Modes')).getByRole('button', { name: /^Daily, / }).click();
  await onBoard(page);
}

/** `options` gives a choice for the list of each label. */
export async function playMode(page, name, options = {}) {
  await (await goTo(page, 'Modes')).getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  for (const [label, value] of Object.entries(options))
    await page.getByLabel(label, { exact: true }).selectOption(value);
  await pressToPlay(page, `Play ${name}`);
}

/** Does `change` in the settings, with every section open. */
export async function inSettings(page, change) {
  await press(page, 'Settings');
  for (const summary of await page.locator('dialog summary').all()) await summary.click();
  await change(page.getByRole('dialog'));
  await press(page, 'Close');
  await dialogsGone(page);
}

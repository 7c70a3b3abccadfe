// The editor of Blocks: drawing, fumen, the solver, and the way on to a drill or a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decoder, encoder, Field } from 'tetris-fumen';
import { OPENER } from './support/blocks.js';
import { SCREENS } from './support/browser.js';
import { centre, keys, newTab, openPage, press, reload, state, swipe } from './support/harness.js';
import { heading } from './support/learn.js';
import { openLearnOf, pressToPlay, titled } from './support/places.js';
import { startServer } from './support/rooms.js';

const openEditor = (fumen = '', options) => openPage(`#learn/editor/${fumen}`, options);
const fumenOf = (page) => page.getByLabel('Fumen with all pages').inputValue();
const pagesOf = async (page) => decoder.decode(await fumenOf(page));
const rowsOf = async (page) => (await pagesOf(page))[0].field.str({ garbage: false });
const told = (page, text) => page.locator('.forms').getByText(text).waitFor();

/** The middle of a cell, and the side of one. */
async function cell(page, column, row) {
  const { x, y, width, height } = await page.locator('.surface').boundingBox();
  return [x + ((column + 0.5) * width) / 10, y + height - ((row + 0.5) * width) / 10, width / 10];
}

test('a mouse paints a stroke, which is undone whole, mirrored, and kept by a reload', async () => {
  const page = await openEditor();
  await page.mouse.move(...(await cell(page, 0, 0)).slice(0, 2));
  await page.mouse.down();
  await page.mouse.move(...(await cell(page, 5, 0)).slice(0, 2));
  await page.mouse.up();
  await page.getByRole('radio', { name: 'S', exact: true }).check();
  await page.mouse.click(...(await cell(page, 1, 1)).slice(0, 2));
  await page.mouse.click(...(await cell(page, 2, 0)).slice(0, 2), { button: 'right' });
  assert.equal(await rowsOf(page), '_S________\nXX_XXX____');
  await keys(page, 'Control+z', 'Control+z', 'Control+z');
  assert.equal(await rowsOf(page), '');
  await keys(page, 'Control+y', 'Control+Shift+Z');
  await page.getByLabel('Queue', { exact: true }).fill('s, l');
  await press(page, 'Mirror');
  assert.equal(await page.getByLabel('Queue', { exact: true }).inputValue(), 'ZJ');
  const fumen = await fumenOf(page);
  await page.waitForURL((url) => url.hash.endsWith(fumen));
  assert.equal(await rowsOf(await reload(page)), '________Z_\n____XXXXXX');
});

test('a finger paints without scrolling, and keys paint and say each cell', async () => {
  const page = await openEditor('', SCREENS.small);
  const [x, y, side] = await cell(page, 9, 0);
  await swipe(page, [x, y], [0, -2 * side]);
  assert.equal(await rowsOf(page), '_________X\n_________X\n_________X');
  await page.keyboard.press('Tab');
  await page.locator('.surface').focus();
  await keys(page, 't', 'Space', 'Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowLeft', 'ArrowUp', 'Enter');
  assert.equal(await rowsOf(page), '_________X\n_T_______X\nTTT______X');
  assert.match(await page.locator('.drawing [role=status]').textContent(), /^T, row 2, column 2/);
  const [cursor, wanted] = [await centre(page.locator('.cursor')), await cell(page, 1, 1)];
  assert.ok(Math.hypot(cursor[0] - wanted[0], cursor[1] - wanted[1]) < 2, `${cursor} is not ${wanted}`);
});

test('a fumen can be copied over plain HTTP', async () => {
  const page = await newTab();
  await page.goto(`${(await startServer()).address}#learn/editor/${OPENER}`);
  await press(page, 'Copy fumen');
  await told(page, 'Copied');
  await page.getByLabel('a pattern').clear();
  await keys(page, 'Control+v');
  assert.equal(await page.getByLabel('a pattern').inputValue(), await fumenOf(page));
});

test('every page and comment of a fumen comes through, and a bad one changes nothing', async () => {
  const fumen = encoder.encode([
    { field: Field.create('XXXX__XXXX'), comment: '<b>Grüße</b> 日本 100%' },
    { operation: { type: 'O', rotation: 'spawn', x: 4, y: 0 }, comment: 'second' },
    { comment: 'third' },
  ]);
  const page = await openEditor();
  const paste = (text) =>
    page
      .getByLabel('Paste a fumen')
      .fill(text)
      .then(() => press(page, 'Open'));
  await paste(`https://example.org/?${fumen}`);
  assert.equal(await page.getByLabel('Comment').inputValue(), '<b>Grüße</b> 日本 100%');
  await paste('v115@vh');
  await page.getByRole('alert').filter({ hasText: /fumen/ }).waitFor();
  await press(page, 'Next page');
  await page.getByLabel('Comment').fill('changed');
  const summary = ({ field, operation, comment }) => [field.str(), operation?.type, comment];
  const expected = decoder.decode(fumen).map(summary);
  expected[1][2] = 'changed';
  assert.deepEqual((await pagesOf(page)).map(summary), expected);
  await press(page, 'Remove this page');
  assert.deepEqual((await pagesOf(page)).map(summary), [expected[0], expected[2]]);
});

test('the solver gives a chance and solutions, explains a refusal, and can be cancelled', async () => {
  const page = await openEditor(OPENER);
  const solve = (pattern) =>
    page
      .getByLabel('a pattern')
      .fill(pattern)
      .then(() => press(page, 'Solve'));
  await solve('*p9');
  await told(page, 'a count from 1 to 7');
  await solve('*p4');
  await told(page, '61.19%: 514 of 840 queues clear 4 lines with 3 pieces.');
  for (let time = 0; time < 2; time++) await page.locator('.solutions button').first().click();
  const pages = await pagesOf(page);
  const { field, operation } = pages.at(-1);
  field.put(operation);
  field.clearLine();
  assert.deepEqual([pages.length, field.str({ garbage: false })], [4, '']);

  await press(page, 'Clear');
  await solve('*p4,*p4,SSZ');
  await page.locator('progress[value]').waitFor();
  await press(page, 'Cancel');
  await told(page, 'Cancelled.');
  await solve('IIOOO');
  await told(page, /solutions for IIOOO/);
});

test('a position becomes a drill with a success rate, or a game, and is still there afterwards', async () => {
  const page = await openEditor(encoder.encode([{ field: Field.create('XXXX__XXXX'.repeat(2)) }]));
  await press(page, 'Make it a drill');
  await told(page, 'There are no pieces');
  await page.getByLabel('a pattern').fill('[OI]');
  await page.getByLabel('Queue', { exact: true }).fill('O');
  await press(page, 'Make it a drill');
  await heading(page, 'Clear the whole field');
  await keys(page, 'Space');
  await page.getByText('Your success rate is 100%: 1 of 1.').waitFor();
  await press(page, 'Back');
  await titled(page, 'Editor').waitFor();
  assert.equal(await page.getByLabel('a pattern').inputValue(), '[OI]');
  await openLearnOf(page, 'Blocks');
  await page.getByRole('button', { name: /^Editor/ }).click();
  const { piece, field } = await state(await pressToPlay(page, 'Play it'));
  assert.deepEqual([piece.kind, field.at(-1)], ['O', 'GGGG..GGGG']);
});

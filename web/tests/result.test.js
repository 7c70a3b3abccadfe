// The end of a game: its figures, its lesson, and sharing it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startBlocks, topOut } from './support/blocks.js';
import { keys, openPage, press, state } from './support/harness.js';
import { from, playOut, SEEDED, TRAP, wasHelped } from './support/merge.js';

const shown = (number) => number.toLocaleString('en');
const median = (three) => three.toSorted((one, other) => one - other)[1];
const lesson = (page) => page.locator('.lesson').filter({ hasNotText: 'is looking' }).innerText();

/** Each is its label, its value, and the usual one if there is one. */
async function figures(page) {
  await page.locator('.figures dd').first().waitFor();
  const rows = await page.locator('.figures > div').allInnerTexts();
  return rows.map((row) => row.trim().split('\n'));
}

test('a result of 2048 has three figures, and the usual ones beside them from the fourth game on', async () => {
  const page = await openPage('#2048?size=3x3');
  const games = [];
  for (const count of [0, 1, 2, 3]) {
    const { score, board, moves } = await playOut(page);
    const own = [score, Math.max(...board.flat()), moves];
    const expected = ['Score', 'Largest tile', 'Moves'].map((label, index) => [
      label,
      shown(own[index]),
      ...(count === 3 ? [`usually ${shown(median(games.map((game) => game[index])))}`] : []),
    ]);
    assert.deepEqual(await figures(page), expected);
    const isBest = games.every(([earlier]) => score >= earlier);
    assert.equal(await page.getByText('Your best', { exact: true }).isVisible(), isBest);
    games.push(own);
    await keys(page, 'n');
    assert.ok(await page.locator('.figures').isHidden());
  }
});

test('a result of Blocks is set against the usual one too', async () => {
  const page = await openPage('#blocks', { clock: true });
  const scores = [];
  await keys(page, 'Enter');
  for (const count of [0, 1, 2, 3]) {
    await topOut(page);
    const { score } = await state(page);
    const usual = count === 3 ? [`usually ${shown(median(scores))}`] : [];
    assert.deepEqual((await figures(page))[0], ['Score', shown(score), ...usual]);
    scores.push(score);
    await page.clock.runFor(1000);
    await keys(page, 'Enter');
  }
});

test('the lesson is the one that the review opens with, and is no help', async () => {
  const merge = await openPage(from(TRAP));
  await keys(merge, 'ArrowLeft');
  assert.match(await lesson(merge), /^At move 1 you went left\. Right /);
  assert.ok(await merge.locator('[part=tools]').isHidden());
  assert.equal(await wasHelped(merge), false);
  await press(merge, 'Review');
  await merge.getByText('You moved left, a blunder').waitFor();

  const page = await startBlocks('', {});
  await topOut(page);
  const told = await lesson(page);
  assert.match(told, /^Check the piece’s outline before you drop: \d+ of your pieces/);
  assert.equal((await state(page)).assisted, false);
  await press(page, 'Review');
  assert.equal(await page.locator('.lessons p').textContent(), told);
});

function catchSharing() {
  window.given = [];
  navigator.clipboard.writeText = async (text) => given.push(text);
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => given.push([file.type, file.size]);
}

/** In the page: the size of a PNG, and how many colours cover much of the half that has the board. */
async function decode(bytes) {
  const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  const counts = new Map();
  for (const pixel of new Uint32Array(context.getImageData(0, 0, 600, bitmap.height).data.buffer))
    counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return [bitmap.width, bitmap.height, [...counts.values()].filter((count) => count > 500).length];
}

for (const [name, address, finish, title] of [
  ['2048', SEEDED, playOut, '2048, 4×4'],
  ['blocks', '#blocks?seed=7', (page) => keys(page, 'Enter').then(() => topOut(page)), 'Marathon'],
]) {
  test(`Share on a result of ${name} gives a picture of it, and text with the link`, async () => {
    const page = await openPage(address, { before: catchSharing });
    await finish(page);
    const { score } = await state(page);
    await page.locator('main').getByRole('button', { name: 'Share' }).click();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save picture')]);
    const png = readFileSync(await download.path());
    assert.deepEqual(
      [download.suggestedFilename(), png.toString('latin1', 1, 4)],
      [`tilefall-${name}.png`, 'PNG'],
    );
    const [width, height, colours] = await page.evaluate(decode, [...png]);
    assert.deepEqual([width, height], [1200, 630]);
    assert.ok(colours >= 8, `a board has many colours, not ${colours}`);

    for (const action of ['Copy link', 'Copy text', 'Send…']) await press(page, action);
    const [link, text, file] = await page.evaluate(() => given);
    assert.match(link, new RegExp(`#${name}\\?.*seed=7.*&beat=${score}&ghost=[\\w-]+$`));
    const [first, second, third] = text.split('\n');
    assert.deepEqual(
      [first, second.split(' · ')[0], third, file],
      [
        `Tilefall · ${title}`,
        `Score: ${shown(score)}`,
        `Can you beat it? ${link}`,
        ['image/png', png.length],
      ],
    );
  });
}

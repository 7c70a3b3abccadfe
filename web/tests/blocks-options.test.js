// The settings of Blocks. Each is chosen in the dialog, and holds both at once and after a reload.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { corner, followAdvice, startBlocks } from './support/blocks.js';
import { SCREENS } from './support/browser.js';
import { centre, choosing, keys, openPage, reload, said, state } from './support/harness.js';
import { inSettings, playMode } from './support/places.js';

const open = (query, options) => openPage(`#blocks?seed=7&${query}`, { clock: true, ...options });
const set = (page, label, on) => inSettings(page, (dialog) => dialog.getByLabel(label).setChecked(on));
const slide = (page, label, value) => inSettings(page, (dialog) => dialog.getByLabel(label).fill(value));

/** `look` gives `expected` now, and again after a reload. */
async function assertHolds(page, look, expected) {
  assert.deepEqual(await look(), expected);
  await reload(page);
  assert.deepEqual(await look(), expected, 'after a reload');
}

/** The pixels down the middle of a cell, from the bottom left, as [red, green, blue, alpha]. */
async function cellPixels(page, layer, x, y) {
  // The field is fitted in a real frame, and painted in one of the clock's.
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  await page.clock.runFor(100);
  const read = (canvas, [x, y]) => {
    const cell = canvas.width / 10;
    const { data } = canvas.getContext('2d').getImageData((x + 0.5) * cell, (21 - y) * cell, 1, cell);
    return Array.from({ length: cell }, (_, index) => [...data.slice(4 * index, 4 * index + 4)]);
  };
  return page.locator('[part=field] canvas').nth(layer).evaluate(read, [x, y]);
}
/** At 0.75 of its height a block has its plain colour, with no gloss or mark. */
const at = (pixels, share) => pixels[Math.floor(share * pixels.length)];

function hueOf([red, green, blue]) {
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const hues = { red: 15, orange: 42, yellow: 70, green: 160, cyan: 200, blue: 250, purple: 320 };
  return Object.keys(hues).find((name) => (degrees + 360) % 360 < hues[name]) ?? 'red';
}

test('the familiar colours, and one piece’s own, are painted', async () => {
  const page = await open('mode=zen&start=IOTSZJL...');
  const colours = async () => {
    const found = [];
    for (let x = 0; x < 7; x++) found.push(at(await cellPixels(page, 0, x, 0), 0.75));
    return found;
  };
  const own = await colours();
  await set(page, 'Familiar', true);
  const familiar = await colours();
  assert.deepEqual(familiar.map(hueOf), ['cyan', 'yellow', 'purple', 'green', 'red', 'blue', 'orange']);
  assert.notDeepEqual(familiar, own);
  await inSettings(page, (dialog) => dialog.getByLabel('Colour of T').fill('#ff00aa'));
  await assertHolds(page, colours, familiar.with(2, [255, 0, 170, 255]));
  await inSettings(page, (dialog) => dialog.getByRole('button', { name: 'Reset colours' }).click());
  assert.deepEqual(await colours(), familiar);
});

test('marks, the ghost and the grid can each be turned off', async () => {
  const page = await open('mode=zen&start=I.........&start-queue=O');
  const look = async () => {
    await keys(page, 'Enter');
    const block = await cellPixels(page, 0, 0, 0);
    const grid = (well) => getComputedStyle(well, '::before').backgroundImage.includes('gradient');
    return {
      'Marks on the pieces': at(block, 0.48)[1] < at(block, 0.75)[1],
      'Ghost piece': at(await cellPixels(page, 1, 4, 0), 0.5)[3] > 0,
      Grid: await page.locator('[part=field]').evaluate(grid),
    };
  };
  const expected = { 'Marks on the pieces': true, 'Ghost piece': true, Grid: true };
  for (const label of Object.keys(expected)) {
    assert.deepEqual(await look(), expected);
    await set(page, label, false);
    expected[label] = false;
  }
  await assertHolds(page, look, expected);
});

test('from 0 to 5 previews are painted, named and described', async () => {
  const page = await open('mode=zen');
  const { queue } = await state(page);
  const paintedSlots = (canvas) => {
    const slot = 0.75 * canvas.width;
    return Array.from({ length: canvas.height / slot }).filter((_, index) =>
      canvas
        .getContext('2d')
        .getImageData(0, index * slot, canvas.width, slot)
        .data.some(Boolean),
    ).length;
  };
  const look = async () => {
    await keys(page, 'Enter', 'b');
    await cellPixels(page, 0, 0, 0);
    const canvas = page.locator('[part=next] canvas');
    const described = /Next: (.*?)\./.exec(await said(page))?.[1];
    if (await canvas.isHidden()) return [described];
    return [described, await canvas.getAttribute('aria-label'), await canvas.evaluate(paintedSlots)];
  };
  for (const count of [0, 1, 5, 3]) {
    await slide(page, 'Previews', String(count));
    const named = queue.slice(0, count).join(', ');
    const expected = count ? [named, named, count] : [undefined];
    if (count === 3) await assertHolds(page, look, expected);
    else assert.deepEqual(await look(), expected);
  }
});

test('a countdown holds the clock and the keys, at the start and after a pause', async () => {
  const page = await open('mode=sprint');
  await slide(page, 'Countdown', '2');
  const look = async () => {
    const before = await state(page);
    await keys(page, 'Enter');
    const first = await page.locator('.countdown').last().textContent();
    await page.clock.runFor(1900);
    await keys(page, 'Space');
    const waiting = await state(page);
    await page.clock.runFor(600);
    await keys(page, 'Space');
    const { time, pieces } = await state(page);
    return [
      first,
      waiting.time - before.time,
      waiting.pieces - before.pieces,
      time - before.time,
      pieces - before.pieces,
    ];
  };
  await assertHolds(page, look, ['2', 0, 0, 500, 1]);
});

test('Sprint has 20, 100 or 1,000 lines, and one of 20 ends there', async () => {
  const page = await openPage('#blocks', { clock: true, stored: choosing() });
  const left = page.locator('[part~=second]');
  for (const lines of ['1,000', '100', '20']) {
    const mode = `sprint-${lines.replace(',', '')}`;
    await playMode(page, 'Sprint', { Length: mode });
    assert.deepEqual([(await state(page)).mode, await left.textContent()], [mode, `Lines left ${lines}`]);
  }
  const again = await openPage('#blocks', { context: page.context() });
  assert.equal((await state(again)).mode, 'sprint-20');

  const seeded = await startBlocks('mode=sprint-20');
  await followAdvice(seeded, 90);
  const { result, lines } = await state(seeded);
  assert.ok(result === 'finished' && lines >= 20 && lines < 24, `${result}, ${lines} lines`);
});

/** The state as the second piece of a new game enters, with `key` held since the first. */
async function enterHolding(page, key, wait = 0) {
  await keys(page, 'Enter', 'r');
  await page.keyboard.down(key);
  await keys(page, 'Space');
  await page.clock.runFor(wait);
  await page.keyboard.up(key);
  return state(page);
}
const widthOf = ({ piece }) => new Set(piece.cells.map(([x]) => x)).size;

for (const [label, on, look, usual, chosen] of [
  ['A held turn key', true, async (page) => widthOf(await enterHolding(page, 'x')), 4, 1],
  ['A held hold key', true, async (page) => (await enterHolding(page, 'c')).hold, 'O', 'T'],
  [
    'Soft drop carries over',
    false,
    async (page) => (await enterHolding(page, 'ArrowDown', 500)) && (await corner(page))[1] < 19,
    true,
    false,
  ],
]) {
  test(`the setting "${label}…" acts on the next piece, and is in the replay`, async () => {
    const page = await open('start-queue=OITL');
    assert.equal(await look(page), usual);
    await set(page, label, on);
    await assertHolds(page, () => look(page), chosen);
    await keys(page, 'p');
    const { field, piece, hold } = await state(page);
    const other = await open('');
    await other.evaluate((text) => game.load(text), await page.evaluate(() => game.exportReplay()));
    const replayed = await state(other);
    assert.deepEqual([replayed.field, replayed.piece, replayed.hold], [field, piece, hold]);
  });
}

test('a half-turn button turns the piece round, and the buttons can swap hands', async () => {
  const page = await open('mode=zen&start-queue=T', SCREENS.phone);
  const place = (name) => centre(page.getByRole('button', { name }));
  const look = async () => {
    await keys(page, 'Enter', 'r');
    const hasHalfTurn = await page.getByRole('button', { name: 'Half turn' }).isVisible();
    if (hasHalfTurn) await page.touchscreen.tap(...(await place('Half turn')));
    const [{ cells }, [, lowest]] = [(await state(page)).piece, await corner(page)];
    const side = async (name) => ((await place(name))[0] < 195 ? 'left' : 'right');
    const points = cells.filter(([, y]) => y === lowest).length === 1 ? 'down' : 'up';
    return { hasHalfTurn, points, drop: await side('Hard drop'), move: await side('Move left') };
  };
  await set(page, 'Gestures and buttons', true);
  assert.deepEqual(await look(), { hasHalfTurn: false, points: 'up', drop: 'right', move: 'left' });
  await set(page, 'Half-turn button', true);
  await set(page, 'On the left', true);
  await assertHolds(page, look, { hasHalfTurn: true, points: 'down', drop: 'left', move: 'right' });
});

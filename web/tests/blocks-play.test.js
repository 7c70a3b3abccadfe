import assert from 'node:assert/strict';
import { test } from 'node:test';
import { corner, followAdvice, painted, QUAD, silhouette, startBlocks, topOut } from './support/blocks.js';
import { SCREENS } from './support/browser.js';
import {
  centre,
  countNotes,
  keys,
  openPage,
  press,
  said,
  settle,
  state,
  storedSettings,
  swipe,
} from './support/harness.js';
import { assertAllInView } from './support/layout.js';

const withSettings = (...settings) => ({ clock: true, stored: storedSettings(...settings) });

test('a newcomer sees the whole field and the previews, and starts with a key or a drag', async () => {
  for (const screen of Object.values(SCREENS)) {
    const page = await openPage('#blocks?seed=7&mode=zen&start-queue=T', screen);
    await settle(page);
    const field = await page.locator('[part=field]').boundingBox();
    assert.equal(await assertAllInView(page, '[part=field], [part=next], [part=card]', 'the start'), 3);
    assert.equal(await page.locator('[part=next]').evaluate((node) => getComputedStyle(node).opacity), '1');
    const step = Math.max(field.width / 10, 18);
    if (screen.hasTouch)
      await swipe(page, [field.x + 5 * step, field.y + field.height / 2], [-1.5 * step, 0], 400);
    else await keys(page, 'ArrowLeft');
    assert.deepEqual([(await state(page)).status, await corner(page)], ['playing', [2, 19]]);
  }
});

test('Start starts too, and the default keys play', async () => {
  const page = await openPage('#blocks?seed=7&mode=zen&start-queue=TIO', { clock: true });
  await press(page, 'Start');
  await keys(page, 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'x', 'z', 'a');
  assert.deepEqual((await state(page)).piece, {
    kind: 'T',
    cells: [
      [3, 17],
      [2, 18],
      [3, 18],
      [3, 19],
    ],
  });
  await keys(page, 'c', 'Space');
  await page.clock.runFor(1000);
  const { hold, pieces, field, queue } = await state(page);
  assert.deepEqual([hold, pieces, field.at(-1), queue.length], ['T', 1, '...IIII...', 5]);
  assert.deepEqual(await painted(page), silhouette(field));
  assert.equal((await painted(page, 1))[0], '....##....');
});

test('a whole Sprint with real keys ends in a summary, and Enter plays again', async () => {
  const page = await startBlocks('mode=sprint&beat=5000');
  await page.clock.runFor(1234);
  await followAdvice(page, 150);
  const { status, result, time, best, pieces } = await state(page);
  assert.deepEqual([status, result, time, best], ['over', 'finished', 1234, 1234]);
  await page.getByText('Details').click();
  const card = await page.locator('[part=card]').innerText();
  assert.match(card, new RegExp(`0:01.234.*Pieces\\s${pieces}.*Pieces/s.*Keys/piece.*Singles.*Quads`, 's'));
  assert.equal(await page.locator('.linked .badge').textContent(), 'Past 0:05.000, with help');
  await page.evaluate(() => game.focus());
  await keys(page, 'Enter', 'Space');
  assert.equal((await state(page)).status, 'over', 'keys that were meant for the game');
  await page.clock.runFor(800);
  await keys(page, 'Enter');
  const again = await state(page);
  assert.deepEqual([again.status, again.pieces], ['playing', 0]);
});

test("a held key repeats by the handling, not by the system's own repeat", async () => {
  const page = await startBlocks('start-queue=O', withSettings('das 100', 'arr 50'));
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('ArrowLeft');
  assert.equal((await corner(page))[0], 3);
  await page.clock.runFor(160);
  await page.keyboard.up('ArrowLeft');
  await page.clock.runFor(300);
  assert.equal((await corner(page))[0], 1);
});

test('hold right to the wall and tap left: one step left, then back to the wall', async () => {
  const page = await startBlocks('start-queue=O');
  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(500);
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(60);
  assert.equal((await corner(page))[0], 7);
  await page.keyboard.up('ArrowLeft');
  assert.equal((await corner(page))[0], 8);
});

test('a hard drop just before the repeat starts: DCD still delays the next piece', async () => {
  const page = await startBlocks('start-queue=OO', withSettings('das 100', 'arr 0', 'dcd 200'));
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(90);
  await keys(page, 'Space');
  await page.clock.runFor(150);
  assert.equal((await corner(page))[0], 4);
  await page.clock.runFor(100);
  assert.equal((await corner(page))[0], 0);
});

test('a direction that is held through a restart counts', async () => {
  const page = await startBlocks('start-queue=O');
  await page.keyboard.down('ArrowLeft');
  await keys(page, 'r');
  await page.clock.runFor(400);
  assert.equal((await corner(page))[0], 0);
});

test('hard drop, then left, within one frame: the piece lands on its ghost', async () => {
  const page = await startBlocks('start-queue=IO');
  await keys(page, 'Space', 'ArrowLeft');
  assert.deepEqual([(await state(page)).field.at(-1), await corner(page)], ['...IIII...', [3, 19]]);
});

const LOSSES = {
  'focus goes to a button': (page) => page.getByRole('button', { name: 'Settings' }).focus(),
  'the window loses focus': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'the page is hidden': (page) =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }),
};
for (const [name, loseFocus] of Object.entries(LOSSES)) {
  test(`${name} while soft drop is held: a pause, and the key is released`, async () => {
    const page = await startBlocks('start-queue=O');
    await page.keyboard.down('ArrowDown');
    await loseFocus(page);
    assert.equal((await state(page)).status, 'paused');
    await press(page, 'Resume');
    await page.clock.runFor(900);
    assert.deepEqual([(await state(page)).status, await corner(page)], ['playing', [4, 18]]);
  });
}

test('a pause hides the field and the previews, and no time passes', async () => {
  const page = await startBlocks('mode=dig-10');
  await page.clock.runFor(500);
  assert.match((await painted(page)).join(''), /#/);
  await keys(page, 'p');
  const paused = await state(page);
  await page.clock.runFor(5000);
  assert.doesNotMatch([...(await painted(page)), ...(await painted(page, 1))].join(''), /#/);
  assert.equal(await page.locator('[part=next] canvas').getAttribute('aria-label'), 'hidden');
  await keys(page, 'Escape');
  assert.deepEqual(await state(page), { ...paused, status: 'playing' });
});

test('R restarts at once, and a long game can be had back', async () => {
  const page = await startBlocks();
  await followAdvice(page, 12);
  const before = await state(page);
  await keys(page, 'r');
  assert.deepEqual([(await state(page)).status, (await state(page)).pieces], ['playing', 0]);
  await press(page, 'Go back to it');
  assert.deepEqual(await state(page), { ...before, status: 'paused' });
});

test('a clear is named, and topping out is said and shown', async () => {
  const page = await startBlocks(QUAD);
  await keys(page, 'x', 'Space');
  assert.deepEqual([await page.locator('.callout').textContent(), await said(page)], ['Quad', 'Quad.']);
  await topOut(page);
  assert.match(await said(page), /^Game over; score [\d,]+\.$/);
  await page.getByText('Details').click();
  assert.match(await page.locator('[part=card]').innerText(), /Game over.*Quads\s1/s);
});

test('keys can be rebound, to a modifier too, and reset', async () => {
  const page = await startBlocks('start-queue=TO');
  await press(page, 'Settings');
  await page.getByText('Keys and gamepad').click();
  await press(page, 'Add a key for Hold');
  await keys(page, 'ControlLeft');
  await press(page, 'Add a key for Move left');
  await keys(page, 'x');
  await page.locator('.key-status', { hasText: 'X is now Move left, in place of Turn right.' }).waitFor();
  await press(page, 'Remove Space from Hard drop');
  await press(page, 'Close');
  await press(page, 'Resume');
  await keys(page, 'Control+x', 'Space');
  const { hold, pieces } = await state(page);
  assert.deepEqual([hold, pieces, await corner(page)], ['T', 0, [3, 19]]);
});

test('a gamepad starts, plays with its stick and buttons, and pauses', async () => {
  const before = () => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];
  };
  const page = await openPage('#blocks?seed=7&start-queue=O', { clock: true, before });
  const tap = async (index) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([index, pressed]) => Object.assign(pad.buttons[index], { pressed }),
        [index, pressed],
      );
      await page.clock.runFor(50);
    }
  };
  await tap(0);
  await page.evaluate(() => Object.assign(pad, { axes: [-1, 0.2] }));
  await page.clock.runFor(400);
  await tap(12);
  await tap(9);
  const { status, field } = await state(page);
  assert.deepEqual([status, field.at(-1)], ['paused', 'OO........']);
});

for (const screen of ['phone', 'sideways']) {
  test(`gestures play on the ${screen} screen`, async () => {
    const page = await openPage('#blocks?seed=7&mode=zen&start-queue=TIO', SCREENS[screen]);
    await page.getByRole('button', { name: 'Start' }).tap();
    const field = page.locator('[part=field]');
    const [x, y] = await centre(field);
    const step = Math.max((await field.boundingBox()).width / 10, 18);
    await swipe(page, [x, y], [-2.5 * step, 6], 400);
    await swipe(page, [x, y], [0, 3.5 * step], 900);
    assert.deepEqual(await corner(page), [1, 16]);
    await swipe(page, [x + 40, y], [0, 0], 60);
    assert.deepEqual(await corner(page), [2, 15]);
    await swipe(page, [x, y], [0, -80]);
    await swipe(page, [x, y], [20, 110], 70);
    const { hold, field: rows } = await state(page);
    assert.deepEqual([hold, rows.at(-1), await page.evaluate(() => scrollY)], ['T', '...IIII...', 0]);
  });
}

test('on-screen buttons act once for a tap, and repeat while held', async () => {
  const page = await startBlocks('start-queue=O', { ...SCREENS.phone, ...withSettings('buttons on') });
  const button = (name) => page.getByRole('button', { name });
  await button('Move right').tap();
  assert.equal((await corner(page))[0], 5);
  const [x, y] = await centre(button('Move left'));
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await page.clock.runFor(500);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await button('Hard drop').tap();
  await page.clock.runFor(500);
  const { field, status } = await state(page);
  assert.deepEqual([field.at(-1), status], ['OO........', 'playing']);
  assert.ok((await corner(page))[0] >= 3, 'the button was released');
});

test('both games make sounds until they are muted', async () => {
  for (const [fragment, ...presses] of [
    ['#blocks?seed=7&mode=zen', 'Enter', 'Space'],
    ['#2048?seed=7', 'ArrowLeft', 'ArrowRight'],
  ]) {
    const page = await openPage(fragment, { before: countNotes });
    await keys(page, ...presses);
    await page.waitForFunction(() => notes > 0);
    await settle(page);
    await press(page, 'Sound');
    const heard = await page.evaluate(() => notes);
    await keys(page, ...presses);
    await settle(page);
    assert.equal(await page.evaluate(() => notes), heard);
  }
});

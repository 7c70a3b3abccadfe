// Fingers, keys and gamepads, where they meet the rest of the page.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { startBlocks, topOut } from './support/blocks.js';
import { PAGE, SCREENS } from './support/browser.js';
import {
  centre,
  dialogsGone,
  keys,
  newTab,
  openPage,
  press,
  scratch,
  state,
  storedSettings,
  swipe,
} from './support/harness.js';
import { cycle, NEARLY_LOST, ONE_TILE } from './support/merge.js';
import { link } from './support/places.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a tap just after a quick swipe counts, in both games', async () => {
  const page = await openPage(ONE_TILE, SCREENS.phone);
  const undo = await centre(button(page, 'Undo'));
  for (let round = 0; round < 4; round++) {
    await swipe(page, [200, 600], [0, -180], 40);
    await page.touchscreen.tap(...undo);
    await page.waitForFunction(() => game.state.moves === 0 && game.state.assisted);
  }
  const blocks = await startBlocks('mode=zen', SCREENS.phone);
  const takeBack = await centre(button(blocks, 'Undo'));
  await swipe(blocks, [195, 300], [0, 180], 40);
  await blocks.touchscreen.tap(...takeBack);
  await blocks.waitForFunction(() => game.state.pieces === 0 && game.state.assisted);
});

test('a dialog still scrolls under a finger, and two fingers still zoom', async () => {
  const page = await openPage('', SCREENS.small);
  await press(page, 'Settings');
  await swipe(page, [20, 450], [0, -150]);
  await page.waitForFunction(() => document.querySelector('dialog .content').scrollTop > 0);
  await keys(page, 'Escape');
  await dialogsGone(page);
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step < 10; step++) {
    const touchPoints = [-1, 1].map((side, id) => ({ id, x: 160 + side * (20 + 10 * step), y: 300 }));
    await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await page.waitForFunction(() => visualViewport.scale > 1);
});

test('on a phone, Pause in the autoplay of Blocks shows the menu, and a gesture takes over', async () => {
  const page = await openPage('#blocks?seed=7', SCREENS.phone);
  await button(page, 'Autoplay').tap();
  await page.waitForFunction(() => game.state.pieces > 0);
  await button(page, 'Pause').tap();
  for (const name of ['Restart', 'Take over']) await button(page, name).waitFor();
  await link(page, 'Modes').waitFor();
  await button(page, 'Resume').tap();
  await page.locator('[data-autoplay=on][data-status=playing]').waitFor();
  await swipe(page, [195, 400], [-90, 0]);
  await page.locator('[data-autoplay=off][data-status=playing]').waitFor();
});

test('the result card takes no tap until it can be seen', async () => {
  const page = await startBlocks('', { ...SCREENS.phone, clock: true });
  await page.evaluate(() =>
    addEventListener('tilefall-over', () =>
      game.shadowRoot.getAnimations().map((animation) => animation.pause()),
    ),
  );
  await topOut(page);
  const tapWatch = async () => page.touchscreen.tap(...(await centre(button(page, 'Watch'))));
  await tapWatch();
  assert.equal(await page.locator('dialog').count(), 0);
  await page.evaluate(() => game.shadowRoot.getAnimations().map((animation) => animation.finish()) && 0);
  await tapWatch();
  await page.locator('dialog.viewer').waitFor();
});

test('Ctrl+Y redoes, R starts again, and Undo is there when autoplay is paused or has lost', async () => {
  const page = await openPage();
  await cycle(page, 8);
  const { moves } = await state(page);
  await keys(page, 'Control+z', 'Control+y');
  assert.equal((await state(page)).moves, moves);
  await keys(page, 'r', 'o');
  assert.deepEqual([(await state(page)).moves, await button(page, 'Undo').isVisible()], [0, false]);
  await keys(page, 'o');
  assert.ok(await button(page, 'Undo').isVisible());

  const lost = await openPage(
    NEARLY_LOST.replace('16,16,64,128', '16,16,64,1024').replace('256,512,256', '128,512,256'),
  );
  await keys(lost, 'o');
  await lost.waitForFunction(() => game.state.over);
  assert.ok(await button(lost, 'Undo').isVisible());
});

test('with Ctrl bound to an action, Ctrl+R is still the browser’s', async () => {
  const page = await startBlocks('', { stored: storedSettings('key-hold ControlLeft'), clock: true });
  await keys(page, 'Space', 'Control+r');
  const { pieces, hold } = await state(page);
  assert.deepEqual([pieces, hold !== null], [1, true]);
});

test('a gamepad moves and undoes in 2048, by its pad and its stick', async () => {
  const before = () => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [pad];
  };
  const page = await openPage(ONE_TILE, { clock: true, before });
  const hold = async (index, axes = [0, 0]) => {
    await page.evaluate(
      ([index, axes]) =>
        Object.assign(pad, { axes, buttons: pad.buttons.map((_, at) => ({ pressed: at === index })) }),
      [index, axes],
    );
    await page.clock.runFor(500);
    return /moves (\w+)/.exec(await page.evaluate(() => game.exportReplay()))[1];
  };
  assert.deepEqual([await hold(14), await hold(-1, [0.2, -1]), await hold(2)], ['L', 'LU', 'L']);
});

test('in an iframe, the page leaves the focus and the scrolling to its host until it is used', async () => {
  const file = join(scratch, 'framed.html');
  writeFileSync(
    file,
    `<meta name="viewport" content="width=device-width"><input autofocus><iframe src="${PAGE}#2048" width="360" height="600"></iframe><p style="height:3000px">`,
  );
  const page = await newTab(SCREENS.phone);
  await page.goto(pathToFileURL(file).href);
  const frame = page.frames()[1];
  await frame.locator('[part~=tile]').first().waitFor();
  await keys(page, 'a');
  assert.equal(await page.locator('input').inputValue(), 'a');
  await swipe(page, [180, 450], [0, -100], 400);
  await page.waitForFunction(() => scrollY > 0);
  await frame.locator('[part=board]').tap();
  await keys(page, 'ArrowLeft', 'ArrowRight');
  assert.ok((await frame.evaluate(() => document.querySelector('main > *').state.moves)) > 0);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.js';
import { startBlocks, topOut } from './support/blocks.js';
import { PAGE, SCREENS } from './support/browser.js';
import {
  choosing,
  dialogsGone,
  frames,
  keys,
  listed,
  openPage,
  press,
  said,
  settle,
  state,
} from './support/harness.js';
import { assertAllInView } from './support/layout.js';
import { goTo, link } from './support/places.js';

// The test of screens visits most of these, in light and dark.
for (const theme of ['high-contrast', 'classic']) {
  test(`the colours of the ${theme} theme pass axe on each screen of Blocks`, async () => {
    const page = await openPage('#blocks?seed=7&mode=zen&beat=5', { stored: choosing(`theme ${theme}`) });
    await assertAccessible(page, 'ready');
    await keys(page, 'Enter', 'c', 'Space');
    await assertAccessible(page, 'playing');
    await press(page, 'Settings');
    await page.getByText('Keys and gamepad').click();
    await page.getByLabel('Gestures and buttons').check();
    await assertAccessible(page, 'settings');
    await keys(page, 'Escape');
    await dialogsGone(page);
    await assertAccessible(page, 'paused');
    await keys(page, 'Enter');
    await topOut(page);
    await assertAccessible(page, 'over');
    await (await goTo(page, 'Modes')).getByRole('radio', { name: /^Custom/ }).check();
    await assertAccessible(page, 'modes');
    const row = await listed(await goTo(page, 'Progress'), 1);
    await assertAccessible(page, 'progress');
    await row.click();
    await page.locator('.viewer').waitFor();
    await assertAccessible(page, 'viewer');
  });
}

for (const theme of ['light', 'dark']) {
  test(`no axe violation in Custom, the question before watching a paused game, or the viewer, in ${theme}`, async () => {
    const page = await startBlocks('field=20x40&gravity=0', { stored: choosing(`theme ${theme}`) });
    await keys(page, ...Array(10).fill('Space'));
    await (await goTo(page, 'Modes')).getByRole('radio', { name: /^Custom/ }).check();
    await assertAccessible(page, 'modes');
    await (await listed(await goTo(page, 'Progress'), 1)).click();
    await page.getByText('This game is paused').waitFor();
    await assertAccessible(page, 'paused game');
    await press(page, 'Watch');
    await page.locator('.viewer').waitFor();
    await assertAccessible(page, 'viewer');
  });
}

test('by keyboard alone: a pause, the modes, and back to play from any button of the card', async () => {
  const page = await startBlocks();
  await keys(page, 'Escape');
  for (const [target, key] of [
    [link(page, 'Modes'), 'Shift+Tab'],
    [page.getByRole('button', { name: 'Autoplay' }), 'Tab'],
  ])
    for (let presses = 0; !(await target.evaluate((node) => node.matches(':focus'))); presses++) {
      assert.ok(presses < 12, `${target} cannot be reached`);
      await keys(page, key);
    }
  await keys(page, 'p', 'Space');
  const { status, pieces } = await state(page);
  assert.deepEqual([status, pieces], ['playing', 1]);
});

test('Zen can be played by ear', async () => {
  const page = await openPage('#blocks?seed=7&mode=zen&start=GGG....GGG/G.GGGGGGGG&start-queue=IO');
  assert.equal(await said(page), '');
  const hear = async (key) => {
    await keys(page, key);
    return (await said(page)).trim();
  };
  assert.equal(
    await hear('Enter'),
    'Go. I, from the top: columns 4 to 7. Lands on row 2. Lines it clears: 1.',
  );
  assert.match(
    await hear('b'),
    /Heights from the left: 2, 2, 2, 1, 1, 1, 1, 2, 2, 2\. Holes in row 1: 2\. Next: O,/,
  );
  assert.match(await hear('Space'), /^Single\. O, from the top: columns 5 to 6; columns 5 to 6\./);
  assert.match(await hear('Backspace'), /^Undone\. I,/);
  assert.ok((await state(page)).assisted);

  // As a screen reader on a phone does it: a click with no pointer.
  await page.getByRole('button', { name: 'Move left' }).evaluate((node) => node.click());
  assert.equal(await said(page), 'columns 3 to 6. Lands on row 3. Gaps under it: 3.');
  assert.match(await page.locator('#keys-help').textContent(), /Move left: Arrow Left\..*Describe: B\./);
});

test('on a dense screen the field has a pixel for each of the screen, and each kind has its own mark', async () => {
  const page = await startBlocks('mode=zen&start=IOTSZJLG..', { ...SCREENS.phone, deviceScaleFactor: 2.625 });
  await settle(page);
  const { density, marks } = await page
    .locator('[part=field] canvas')
    .first()
    .evaluate((canvas) => {
      const cell = canvas.width / 10;
      // Only which pixels are darker than the start of their row, so that colour and shine play no part.
      const markOf = (x) => {
        const side = Math.round(cell * 0.6);
        const area = [Math.round((x + 0.2) * cell), Math.round(21.2 * cell), side, side];
        const { data } = canvas.getContext('2d').getImageData(...area);
        const light = (pixel) => data[4 * pixel] + data[4 * pixel + 1] + data[4 * pixel + 2];
        return Array.from(
          { length: side * side },
          (_, pixel) => light(pixel) < 0.9 * light(pixel - (pixel % side)),
        );
      };
      return {
        density: canvas.width / canvas.getBoundingClientRect().width,
        marks: [0, 1, 2, 3, 4, 5, 6, 7].map(markOf),
      };
    });
  assert.ok(Math.abs(density - 2.625) < 0.001, String(density));
  for (const [index, mark] of marks.entries()) {
    for (const other of marks.slice(0, index))
      assert.ok(mark.filter((dark, pixel) => dark !== other[pixel]).length > 0.05 * mark.length);
  }
});

for (const buttons of ['off', 'on']) {
  test(`fields of odd shapes are whole on every screen, with buttons ${buttons}`, async () => {
    const stored = choosing(`buttons ${buttons}`, 'welcomed-blocks on');
    const page = await openPage('#blocks', { ...SCREENS.phone, stored });
    const assertWhole = async (parts, least, what) => {
      for (const [name, { viewport }] of Object.entries(SCREENS)) {
        await page.setViewportSize(viewport);
        await frames(page, 3);
        const count = await assertAllInView(page, parts, `${what}, ${name}`);
        assert.ok(count >= least, `${what}, ${name}: ${count} parts`);
      }
    };
    for (const field of ['4x5', '20x40', '20x5']) {
      await page.goto(`${PAGE}#blocks?seed=1&field=${field}&gravity=0`);
      await settle(page);
      await assertWhole('[part=card], [part=field]', 2, field);
      await keys(page, 'Enter');
      const parts = '[part=field], [part~=stat], [part=next], [part=hold], a, button:not(.unseen)';
      await assertWhole(parts, 14, field);
      await keys(page, 'p');
    }
  });
}

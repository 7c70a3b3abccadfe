import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, choosing, THEMES } from './support/axe.js';
import { startBlocks, topOut } from './support/blocks.js';
import { PAGE, SCREENS } from './support/browser.js';
import { keys, openPage, press, said, settle, state } from './support/harness.js';
import { assertAllInView } from './support/layout.js';

for (const theme of THEMES) {
  test(`no axe violation in any state or dialog of Blocks in the ${theme} theme`, async () => {
    const page = await openPage('#blocks?seed=7&mode=zen&beat=5', { before: choosing(`theme ${theme}`) });
    await assertAccessible(page, 'ready');
    await keys(page, 'Enter', 'c', 'Space');
    await assertAccessible(page, 'playing');
    await press(page, 'Settings');
    await page.getByText('Keys and gamepad').click();
    await page.getByLabel('Gestures and buttons').check();
    await assertAccessible(page, 'settings');
    await keys(page, 'Escape');
    await assertAccessible(page, 'paused');
    await keys(page, 'Enter');
    await topOut(page);
    await assertAccessible(page, 'over');
    await press(page, 'Modes');
    await page.getByRole('radio', { name: /^Custom/ }).check();
    await assertAccessible(page, 'modes');
    await keys(page, 'Escape');
    await press(page, 'Past games');
    await assertAccessible(page, 'past games');
    await page.locator('.entry').click();
    await assertAccessible(page, 'viewer');
  });
}

test('no axe violation in the question before watching a paused game', async () => {
  const page = await startBlocks('field=20x40&gravity=0', { before: choosing() });
  await keys(page, ...Array(10).fill('Space'));
  await press(page, 'Past games');
  await page.locator('.entry').click();
  await page.getByText('This game is paused').waitFor();
  await assertAccessible(page, 'paused game');
});

test('by keyboard alone: a pause, the modes, and back to play from any button of the card', async () => {
  const page = await startBlocks();
  await keys(page, 'Escape');
  const modes = page.getByRole('button', { name: 'Modes' });
  for (let presses = 0; !(await modes.evaluate((node) => node.matches(':focus'))); presses++) {
    assert.ok(presses < 8, 'Modes cannot be reached');
    await keys(page, 'Tab');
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
      // Only which pixels are darker than the block's own corner, so that colour plays no part.
      const markOf = (x) => {
        const area = [Math.round((x + 0.2) * cell), Math.round(21.2 * cell), cell * 0.6, cell * 0.6];
        const pixels = new Uint32Array(canvas.getContext('2d').getImageData(...area).data.buffer);
        return [...pixels].map((pixel) => pixel !== pixels[0]);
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

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`the whole of Blocks is in view on the ${name} screen, with buttons or without`, async () => {
    for (const buttons of ['off', 'on']) {
      const page = await openPage('#blocks', { ...screen, before: choosing(`buttons ${buttons}`) });
      for (const query of [
        'mode=zen',
        'field=4x5&gravity=0',
        'field=20x40&gravity=0',
        'field=20x5&gravity=0',
      ]) {
        await page.goto(`${PAGE}#blocks?seed=1&${query}`);
        await settle(page);
        await assertAllInView(page, '[part=card]', query);
        await keys(page, 'Enter');
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const parts = '[part=field], [part~=stat], [part=next], [part=hold], a, button:not(.unseen)';
        assert.ok((await assertAllInView(page, parts, `${query}, buttons ${buttons}`)) >= 14);
        await keys(page, 'p');
      }
    }
  });
}

// Draws the app icons and takes the manual's pictures. Run by `cargo xtask pictures`.
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import gifenc from 'gifenc';
import { followAdvice } from './tests/support/blocks.js';
import { PAGE, ROOT } from './tests/support/browser.js';
import { golden, keys, newTab, press } from './tests/support/harness.js';
import { KEY_TO } from './tests/support/learn.js';
import { playOut } from './tests/support/merge.js';
import { onBoard } from './tests/support/places.js';
import { addBots, openRoom } from './tests/support/rooms.js';
import { raceGhost, SCREENS_OF_PAGE } from './tests/support/screens.js';
import { visit } from './tests/support/visit.js';

const FOLDER = `${ROOT}docs/pictures`;
const SIZE = [1000, 620];

// The logo keeps to the middle, which is all that a masked icon shows.
test('the icons', async () => {
  for (const size of [192, 512]) {
    const page = await newTab({ viewport: { width: size, height: size } });
    const logo = readFileSync(`${ROOT}web/static/icon.svg`, 'utf8');
    await page.setContent(`<body style="margin:0;padding:21vw;background:#120f26;line-height:0">${logo}`);
    await page.screenshot({ path: `${ROOT}web/static/icon-${size}.png` });
  }
});

async function stack(page, pieces, wait = 0) {
  await keys(page, 'Enter');
  await page.waitForTimeout(wait);
  await followAdvice(page, pieces);
}

const SHOWN = ['hint', 'review', 'lesson', 'progress', 'opener', 'screenshot', 'blocks-editor'];
const PICTURES = {
  ...Object.fromEntries(SHOWN.map((name) => [name, SCREENS_OF_PAGE[name]])),
  room: {
    at: '#friends',
    isServed: true,
    act: (page) => openRoom(page, 'versus').then(() => addBots(page, 2, 3)),
  },
  blocks: { at: '#blocks?seed=7', runs: true, act: (page) => stack(page, 17) },
  ghost: {
    at: '#blocks',
    runs: true,
    act: (page) => raceGhost(page, 'blocks/replay-1-sprint.txt').then(() => stack(page, 14, 6000)),
  },
};

for (const [name, screen] of Object.entries(PICTURES))
  test(name, async () => {
    const { page, show } = await visit(screen);
    await show(SIZE, 'light', 100);
    await page.waitForTimeout(1400);
    await page.screenshot({ path: `${FOLDER}/${name}.png` });
  });

test('the gallery', async () => {
  const page = await newTab({ viewport: { width: 1140, height: 1000 } });
  await page.goto(PAGE.replace('index.html', 'gallery.html'));
  await page.waitForTimeout(3200);
  await page.screenshot({ path: `${FOLDER}/gallery.png` });
});

test('the README’s animation', async () => {
  const [width, height] = [840, 520];
  const [gif, decoder] = [gifenc.GIFEncoder(), await newTab()];
  const { page, show } = await visit({
    at: '#2048',
    settings: [`backup-reminded ${Math.round(Date.now() / 1000)}`],
  });
  await show([width, height], 'light', 100);
  const frame = async (delay) => {
    await page.waitForTimeout(120);
    const pixels = await decoder.evaluate(
      async (png) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
        const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
        context.drawImage(bitmap, 0, 0);
        return new Uint8Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer).toBase64();
      },
      (await page.screenshot()).toString('base64'),
    );
    const rgba = new Uint8Array(Buffer.from(pixels, 'base64'));
    const palette = gifenc.quantize(rgba, 128);
    gif.writeFrame(gifenc.applyPalette(rgba, palette), width, height, { palette, delay });
  };

  await page.evaluate((text) => game.load(text), golden('2048/save-1-mid-game.txt'));
  await page.evaluate(() => Array.from({ length: 400 }, () => game.undo()));
  for (let move = 0; move < 3; move++) {
    const { best } = await page.evaluate(() => game.suggest());
    await frame(2200);
    await keys(page, KEY_TO[best]);
  }
  await page.evaluate(() => game.restart());
  await playOut(page);
  await press(page, 'Review');
  await page.locator('.told').waitFor();
  await frame(3500);
  await page.goto(`${PAGE}#blocks?seed=7`);
  await keys(await onBoard(page, 'tilefall-blocks'), 'Enter');
  await followAdvice(page, 12);
  for (let piece = 0; piece < 9; piece++) {
    await page.evaluate(() => game.suggest());
    await frame(450);
    await followAdvice(page, 1);
  }
  gif.finish();
  writeFileSync(`${FOLDER}/tilefall.gif`, gif.bytes());
});

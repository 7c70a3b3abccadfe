// A smoke suite in an ordinary Firefox, over WebDriver BiDi.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { ROOT, ready, SCREENS } from './support/browser.js';
import { assertApartInView } from './support/layout.js';

const site = mkdtempSync(join(tmpdir(), 'tilefall-'));
const program = (...words) => execFileSync(`${ROOT}target/debug/tilefall`, words, { encoding: 'utf8' });
program('export', site);
// Playwright needs a patched Firefox.
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX });
const [pages, uncaught] = [[], []];

afterEach(async () => {
  for (const page of pages.splice(0)) await page.browserContext().close();
  assert.deepEqual(uncaught.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(site, { recursive: true });
});

async function open(address, { viewport } = SCREENS.desktop) {
  const page = await (await browser.createBrowserContext()).newPage();
  pages.push(page);
  await page.setViewport(viewport);
  page.on('pageerror', (error) => uncaught.push(error.message));
  await page.goto(`${pathToFileURL(site)}/${address}`);
  return page;
}

const state = (page) => page.evaluate(() => game.state);
async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test('2048 is played by keys and a drag, is there after a reload, and verifies', async () => {
  const page = await ready(await open('index.html#2048?seed=1&board=0,0,8,8/0,0,0,0/0,0,0,0/0,0,0,0'));
  await keys(page, 'ArrowLeft');
  await page.mouse.move(640, 300);
  await page.mouse.down();
  await page.mouse.move(640, 500, { steps: 3 });
  await page.mouse.up();
  const played = await state(page);
  assert.deepEqual([played.moves, played.board[3][0]], [2, 16]);
  await page.reload();
  assert.deepEqual(await state(await ready(page)), played);
  writeFileSync(join(site, 'game.txt'), await page.evaluate(() => game.exportReplay()));
  assert.match(program('verify', join(site, 'game.txt')), /^Valid: .* moves 2,/);
});

test('the coach inside the page gives the native hint, and a review', async () => {
  const board = '2,8,2,2/4,2,8,4/8,64,32,8/256,2,64,32';
  const page = await ready(await open(`index.html#2048?seed=1&board=${board}`));
  const { values } = JSON.parse(program('2048', 'hint', board, '--player', 'strong', '--json'));
  assert.deepEqual((await page.evaluate(() => game.suggest())).values, values);
  await keys(page, 'ArrowLeft', 'v');
  await page.waitForSelector('::-p-text(Play from here)');
});

test('Blocks is played, painted, paused and advised', async () => {
  const page = await ready(
    await open('index.html#blocks?seed=7&mode=zen&start=GGG....GGG/G.GGGGGGGG&start-queue=I'),
  );
  await keys(page, 'Enter', ' ');
  assert.equal((await page.evaluate(() => game.suggest())).player, 'bot');
  await page.waitForFunction(() => {
    const canvas = game.shadowRoot.querySelector('[part=field] canvas');
    const half = canvas.width / 20;
    return canvas.getContext('2d').getImageData(half, canvas.height - half, 1, 1).data[3] === 255;
  });
  await keys(page, 'p');
  const { lines, status } = await state(page);
  assert.deepEqual([lines, status], [1, 'paused']);
});

test('both games are whole on a phone, upright and on its side', async () => {
  for (const screen of [SCREENS.phone, SCREENS.sideways]) {
    for (const [name, parts] of [
      ['2048', '[part=board], [part~=stat], [part=tools]'],
      ['blocks', '[part=field], [part~=stat], [part=next], [part=hold]'],
    ]) {
      const page = await ready(await open(`index.html#${name}`, screen));
      await keys(page, 'Enter');
      const boxes = await page.evaluate(
        (parts) =>
          [...game.shadowRoot.querySelectorAll(parts)].map((part) => [
            part.part.value,
            part.getBoundingClientRect().toJSON(),
          ]),
        parts,
      );
      assert.ok(
        assertApartInView(
          boxes.filter(([, box]) => box.width > 0),
          screen.viewport,
          name,
        ) >= 4,
      );
    }
  }
});

test('an embedded hero plays by itself', async () => {
  const tag = '<tilefall-2048 autoplay="hero"></tilefall-2048>';
  writeFileSync(
    join(site, 'host.html'),
    `<!doctype html><script src="tilefall.js"></script><main>${tag}</main>`,
  );
  const page = await ready(await open('host.html'));
  await page.waitForFunction((moves) => game.state.moves > moves, {}, (await state(page)).moves);
});

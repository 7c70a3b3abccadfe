// The figures of the 2048 page.
import { pathToFileURL } from 'node:url';
import { PAGE, ready, SCREENS } from '../tests/support/browser.js';
import { describeKeys, pause, timesOf, watchLatency } from './latency.js';
import { percentile, report, spread } from './report.js';

const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const ROUNDS = 12;
const KEYS_A_ROUND = 40;
/** A brisk player: the last move's pop is still playing. */
const KEY_GAP_MS = 150;

async function playRound(browser, url, tiles) {
  const page = await browser.newPage(SCREENS.desktop);
  await page.goto(url);
  await page.locator('.tile').first().waitFor();
  await pause(0, 500);
  await watchLatency(page.locator(tiles).first());
  for (let index = 0; index < KEYS_A_ROUND; index++) {
    await page.keyboard.press(ARROWS[index % 4]);
    await pause(index, KEY_GAP_MS);
  }
  const samples = await page.evaluate(() => latencies);
  await page.close();
  return samples;
}

async function keyToScreen(browser, peer) {
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(...(await playRound(browser, PAGE, '.tiles')));
    if (peer)
      theirs.push(...(await playRound(browser, pathToFileURL(`${peer}/index.html`).href, '.tile-container')));
  }
  report('2048: key to screen', describeKeys(ours));
  if (!peer) return;
  report('2048: key to screen, the original', describeKeys(theirs));
  const ratio = (share) => (percentile(timesOf(ours), share) / percentile(timesOf(theirs), share)).toFixed(2);
  report('2048: key to screen, ours ÷ the original', `median ${ratio(0.5)}, p95 ${ratio(0.95)}`);
}

/** Counts the frames that the browser itself draws, whatever asked for them. */
export async function framesDrawn(browser, page, during) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await during();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return traceEvents.filter(({ name }) => name === 'DrawFrame').length;
}

async function idleFrames(browser) {
  const page = await browser.newPage(SCREENS.desktop);
  await page.goto(PAGE);
  await ready(page);
  const moving = await framesDrawn(browser, page, async () => {
    for (const key of ARROWS) await page.keyboard.press(key);
    await pause(0, 2000);
  });
  const idle = await framesDrawn(browser, page, () => pause(0, 3000));
  report('2048: frames drawn in 3 idle seconds', `${idle} (and ${moving} for the moves before)`);
  await page.close();
}

async function longGameReload(browser) {
  const page = await browser.newPage(SCREENS.desktop);
  await page.addInitScript(() => {
    addEventListener('tilefall-change', () =>
      requestAnimationFrame(() =>
        setTimeout(() => {
          window.shownAt ??= performance.now();
        }),
      ),
    );
  });
  await page.goto(PAGE);
  await ready(page);
  await page.evaluate(async () => {
    const unsaved = document.createElement('tilefall-2048');
    unsaved.setAttribute('size', '8');
    await unsaved.ready;
    for (let turn = 0; unsaved.state.moves < 20_000; turn++) unsaved.move('lurd'[turn % 4]);
    game.load(unsaved.exportReplay());
  });
  const samples = [];
  for (let reloads = 0; reloads < 20; reloads++) {
    await page.reload();
    await pause(0, 400);
    samples.push(await (await page.waitForFunction(() => window.shownAt)).jsonValue());
  }
  const moves = await (await ready(page)).evaluate(() => game.state.moves);
  report(`2048: reload to the board, after ${moves} moves`, spread(samples));
  await page.close();
}

export async function measureMerge(browser, peer) {
  await keyToScreen(browser, peer);
  await idleFrames(browser);
  await longGameReload(browser);
}

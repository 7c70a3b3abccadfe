// The figures of Blocks.
import { execFileSync } from 'node:child_process';
import { PAGE, PROGRAM, ready, SCREENS } from '../tests/support/browser.js';
import { describeKeys, pause, watchLatency } from './latency.js';
import { heldMemory, watchWasm } from './memory.js';
import { percentile, report, spread } from './report.js';

/** Defines `typeAdvice`, which gives the key events for the advised place of the next piece. */
function addTypist() {
  const CODES = {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    'soft-drop': 'ArrowDown',
    'turn-left': 'KeyZ',
    'turn-right': 'KeyX',
    hold: 'KeyC',
  };
  window.typeAdvice = async () => {
    const codes = [...((await game.suggest())?.moves ?? []).map((move) => CODES[move]), 'Space'];
    return codes.flatMap((code) =>
      ['keydown', 'keyup'].map((type) => () => {
        const event = new KeyboardEvent(type, { code, bubbles: true, cancelable: true });
        game.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: performance.now() }));
      }),
    );
  };
}

async function start(browser, query, before) {
  const page = await browser.newPage(SCREENS.desktop);
  for (const script of [addTypist, watchWasm, before ?? '']) await page.addInitScript(script);
  await page.goto(`${PAGE}#blocks?seed=1&${query}`);
  await ready(page);
  await pause(0, 500);
  await page.keyboard.press('Enter');
  return page;
}

async function keyToScreen(browser) {
  const page = await start(browser, 'gravity=0');
  await watchLatency(page.locator('[part=field]'));
  for (let index = 0; index < 480; index++) {
    await page.keyboard.press(['ArrowLeft', 'x', 'ArrowRight', 'z'][index % 4]);
    await pause(index, 60);
  }
  report('Blocks: key to screen', describeKeys(await page.evaluate(() => latencies)));
  await page.close();
}

/** Sums a `clock` of the trace's events over each frame. */
function perFrame(events, names, clock) {
  const frames = [0];
  for (const event of events) {
    if (event.name === 'TimeStamp') frames.push(0);
    else if (names.includes(event.name)) frames[frames.length - 1] += (event[clock] ?? 0) / 1000;
  }
  return frames.slice(1, -1);
}

async function frameWork(browser) {
  const page = await start(browser, 'mode=endless&level=20');
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate(async () => {
    // A key goes down or up in every frame: about seven pieces a second.
    for (let frames = 0; frames < 3600; ) {
      if (game.state.status === 'over') game.restart();
      for (const key of await typeAdvice()) {
        console.timeStamp(frames++);
        key();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
    }
  });
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const own = events.filter(({ name, args }) => name !== 'EventDispatch' || args.data.type.startsWith('key'));
  const script = ['EventDispatch', 'FireAnimationFrame'];
  const rendering = [...script, 'UpdateLayoutTree', 'Layout', 'PrePaint', 'Paint'];
  report("Blocks: a frame's own work at top speed, CPU", spread(perFrame(own, script, 'tdur'), 99));
  report('Blocks: the same by the wall clock', spread(perFrame(own, script, 'dur'), 99));
  report("Blocks: with the browser's layout and paint, CPU", spread(perFrame(own, rendering, 'tdur'), 99));
  await page.close();
}

/** The page's clock and frames are ours, so that an hour takes about a minute. */
function simulateTime() {
  let [now, waiting] = [0, []];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / 60;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    }
  };
}

async function anHour(browser) {
  const page = await start(browser, 'gravity=2', simulateTime);
  const marks = [];
  for (const minutes of [10, 35, 60]) {
    await page.evaluate(async (until) => {
      game.start();
      while (game.state.time < until) {
        if (game.state.status !== 'playing') throw new Error('the quick player topped out');
        for (const key of await typeAdvice()) {
          key();
          runFrames(2);
        }
        await new Promise((resolve) => setTimeout(resolve));
      }
      game.pause();
    }, minutes * 60_000);
    await pause(0, 2000);
    marks.push({
      ...(await heldMemory(page)),
      replay: await page.evaluate(() => game.exportReplay().length),
    });
  }
  const kilobytes = (part) => `${marks.map((mark) => Math.round(mark[part] / 1000)).join(', ')} KB`;
  report('Blocks: script heap after 10, 35, 60 minutes', kilobytes('heap'));
  report('Blocks: DOM nodes then', marks.map((mark) => mark.nodes).join(', '));
  report('Blocks: wasm memory then', kilobytes('wasm'));
  report('Blocks: the replay as text then', kilobytes('replay'));
  const [replay, pieces] = await page.evaluate(() => [game.exportReplay(), game.state.pieces]);
  await page.close();
  return { replay, pieces };
}

async function verifying(browser, { replay, pieces }) {
  const native = Array.from({ length: 20 }, () => {
    const began = performance.now();
    execFileSync(PROGRAM, ['verify', '-'], { input: replay });
    return performance.now() - began;
  });
  report(`Blocks: verify an hour (${pieces} pieces), program`, spread(native));
  const page = await start(browser, 'mode=zen');
  const inPage = await page.evaluate(async (text) => {
    const unsaved = document.createElement('tilefall-blocks');
    await unsaved.ready;
    return Array.from({ length: 20 }, () => {
      const began = performance.now();
      if (!unsaved.load(text)) throw new Error('the replay was refused');
      return performance.now() - began;
    });
  }, replay);
  report('Blocks: load and verify it in the page', `median ${percentile(inPage, 0.5).toFixed(1)} ms`);
  await page.close();
}

export async function measureBlocks(browser) {
  await keyToScreen(browser);
  await frameWork(browser);
  await verifying(browser, await anHour(browser));
}

// One browser for each test file, and a fresh profile for each test.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch, PAGE, ROOT, ready, SCREENS, SITE } from './browser.js';

const browser = await launch(process.env.CHROMIUM_SHELL);
export const scratch = mkdtempSync(join(tmpdir(), 'tilefall-'));
let uncaught = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const errors = uncaught;
  uncaught = [];
  assert.deepEqual(errors, [], 'the page threw');
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
});

/** Opens a picture beside the page at `address`. It has the page's storage, and runs none of its scripts. */
export const openOrigin = (page, address = PAGE) => page.goto(new URL('icon-192.png', address).href);

/**
 * Puts `entries` in the localStorage of the page at `address`, before that is opened. A `before` script cannot do
 * this: if a `file:` page touches localStorage as it starts to load, Chromium may give it one that no other page sees.
 */
export async function store(page, entries, address) {
  await openOrigin(page, address);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

/** The entries for `store` of a player who changed these settings. */
export const storedSettings = (...settings) => ({
  'tilefall:page:settings': ['tilefall settings 1', ...settings, 'end'].join('\n'),
});

/** The same, with no motion to wait for. */
export const choosing = (...settings) => storedSettings('effects off', ...settings);

export async function newTab(options = {}) {
  const context =
    options.context ?? (await browser.newContext({ ...SCREENS.desktop, locale: 'en-US', ...options }));
  const page = await context.newPage();
  page.on('pageerror', (error) => uncaught.push(error.message));
  if (options.stored) await store(page, options.stored);
  if (options.clock) {
    await page.clock.install({ time: 1_800_000_000_000 });
    await page.clock.pauseAt(1_800_000_060_000);
  }
  if (options.before) await page.addInitScript(options.before);
  return page;
}

/**
 * Opens index.html. `stored` is what localStorage holds, and `before` runs ahead of the page's own script.
 * With `clock`, only the test moves time.
 */
export async function openPage(fragment = '', options = {}) {
  const page = await newTab(options);
  await page.goto(PAGE + fragment);
  return ready(page);
}

export async function reload(page) {
  await page.reload();
  return ready(page);
}

/** Opens someone else's page that embeds tilefall.js. Its first game is `game`, and all are `games`. */
export async function openHost(body, options = {}) {
  const file = join(scratch, 'host.html');
  const head = '<meta name="viewport" content="width=device-width"><title>Host</title>';
  writeFileSync(
    file,
    `<!doctype html><html lang="en">${head}<script src="${pathToFileURL(SITE)}/tilefall.js"></script><body>${body}`,
  );
  const page = await newTab(options);
  await page.addInitScript(() => {
    window.events = [];
    for (const name of ['change', 'win', 'over', 'error']) {
      addEventListener(`tilefall-${name}`, ({ detail }) => events.push({ name, detail }));
    }
  });
  await page.goto(pathToFileURL(file).href);
  await page.evaluate(() => {
    window.games = [...document.querySelectorAll('tilefall-2048, tilefall-blocks')];
    window.game = games[0];
    return Promise.all(games.map((game) => game.ready));
  });
  return page;
}

export const state = (page) => page.evaluate(() => game.state);
export const said = (page) => page.locator('main [role=status]').textContent();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
/** Runs the program that `cargo test` has built. */
export const program = (...words) =>
  execFileSync(`${ROOT}target/debug/tilefall`, words, { encoding: 'utf8' });
export const golden = (path) => readFileSync(`${ROOT}crates/tilefall-core/tests/golden/${path}`, 'utf8');

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Resolves once no frame has been asked for in a while and no animation runs. */
export function settle(page) {
  return page.evaluate(async () => {
    const original = window.requestAnimationFrame;
    let busy = true;
    window.requestAnimationFrame = (callback) => {
      busy = true;
      return original(callback);
    };
    for (let round = 0; busy; round++) {
      if (round === 1000) throw new Error('the page never comes to rest');
      busy = false;
      for (let frame = 0; frame < 3; frame++) await new Promise(original);
      busy ||= document.getAnimations().length + game.shadowRoot.getAnimations().length > 0;
    }
    window.requestAnimationFrame = original;
  });
}

/** A real touch, from one point to another. The page sees it take `milliseconds`, however slow the machine. */
export async function swipe(page, [x, y], [dx, dy], milliseconds = 120) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const STEPS = 4;
  for (let step = 0; step <= STEPS + 1; step++) {
    const done = Math.min(step / STEPS, 1);
    const type = step === 0 ? 'touchStart' : step <= STEPS ? 'touchMove' : 'touchEnd';
    const touchPoints = type === 'touchEnd' ? [] : [{ x: x + dx * done, y: y + dy * done }];
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: start + (milliseconds * done) / 1000,
    });
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await session.detach();
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A `before` script for a browser that denies all storage. */
export function blockStorage() {
  const get = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
}

/** A `before` script: `notes` counts the notes that have sounded. */
export function countNotes() {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (time) {
    notes++;
    start.call(this, time);
  };
}

/** A `before` script: `work.asked` counts requests for frames and timers, and `work.timers` holds those still due. */
export function countWork() {
  const { setTimeout, clearTimeout, requestAnimationFrame } = window;
  window.work = { asked: 0, timers: new Set(), nextFrame: (then) => requestAnimationFrame(then) };
  window.requestAnimationFrame = (callback) => {
    work.asked++;
    return requestAnimationFrame(callback);
  };
  window.setTimeout = (callback, delay) => {
    const timer = setTimeout(() => work.timers.delete(timer) && callback(), delay);
    work.asked++;
    work.timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => work.timers.delete(timer) && clearTimeout(timer);
}

/** Resolves once no timer is due and thirty frames have passed with no request for a frame or timer. */
export async function assertWorkStops(page) {
  const stops = await page.evaluate(async () => {
    for (let frames = 0, quiet = 0, asked; frames < 1000; frames++) {
      await new Promise(work.nextFrame);
      quiet = asked === work.asked && work.timers.size === 0 ? quiet + 1 : 0;
      asked = work.asked;
      if (quiet === 30) return true;
    }
    return false;
  });
  assert.ok(stops, 'the page keeps asking for frames or timers');
}

/** Lets the browser draw this many frames, in which anything that moves would have moved. */
export function frames(page, count) {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}

/** The rows of Past games, once there are `count` of them. */
export async function listed(page, count) {
  const isDone = (count) =>
    document.querySelector('.games[aria-busy=false]') && document.querySelectorAll('.entry').length === count;
  await page.waitForFunction(isDone, count);
  return page.locator('.entry');
}

export const dialogsGone = (page) => page.locator('dialog').first().waitFor({ state: 'detached' });

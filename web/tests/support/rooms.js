// Servers that host rooms, and what players do in a match.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterEach } from 'node:test';
import { INSECURE_HOST, ROOT } from './browser.js';
import { press } from './harness.js';

const running = new Set();

afterEach(() => {
  for (const child of running) child.kill();
  running.clear();
});

/** A program that ends with the test. */
export function background(program, words, options) {
  const child = spawn(program, words, options);
  running.add(child);
  return child;
}

export async function startServer() {
  const words = ['web', '--share', '--bind', '127.0.0.1:0', '--no-open'];
  const child = background(`${ROOT}target/debug/tilefall`, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [greeting] = await once(child.stdout, 'data');
  const port = Number(/:(\d+)\//.exec(greeting)[1]);
  return { port, address: `http://${INSECURE_HOST}:${port}/`, stop: () => child.kill() };
}

/** From the Friends screen. Gives the room's link. */
export async function openRoom(page, contest) {
  await press(page, 'Open a room');
  await page.locator('#contest').selectOption(contest);
  return page.getByRole('textbox', { name: 'Link to this room' }).inputValue();
}

export async function addBots(page, ...levels) {
  for (const level of levels) {
    const count = await page.locator('.lobby .members li').count();
    await page.locator('.lobby .actions select').selectOption(String(level));
    await press(page, 'Add a bot');
    await page.locator('.lobby .members li').nth(count).waitFor();
  }
}

/** Until the countdown is over. */
export async function roundBegins(page) {
  await page.locator('.round.running').waitFor();
  await page.waitForFunction(() => /0:(01|59)/.test(document.querySelector('.match-clock').textContent));
}

/** Presses a key until the round has a result. */
export async function pressUntilResult(page, name) {
  while (await page.locator('.standings').isHidden()) await page.keyboard.press(name, { delay: 10 });
}

/** Each line of the result: the place, the name, what they did and their wins. */
export async function standings(page) {
  await page.locator('.standings li').first().waitFor();
  return (await page.locator('.standings li').allInnerTexts()).map((line) =>
    line.replace(/\s+/g, ' ').trim(),
  );
}

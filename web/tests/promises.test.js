// What host pages and stored data rely on. Add to the golden files; never change or remove what is there.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PAGE, ROOT, ready, SITE } from './support/browser.js';
import { newTab, openHost, openOrigin, press, reload, state } from './support/harness.js';
import { goTo } from './support/places.js';

const golden = (name) => JSON.parse(readFileSync(`${ROOT}web/tests/golden/${name}.json`, 'utf8'));
const STORED = golden('storage-1');

/** In the page. Each name is followed by its type, and the items of a list share a name. */
async function describeElement() {
  const fields = (value, path) => {
    if (value === null || typeof value !== 'object')
      return `${path} ${value === null ? 'null' : typeof value}`;
    const name = (key) => (Array.isArray(value) ? `${path}[]` : `${path}.${key}`);
    return Object.entries(value).flatMap(([key, inner]) => fields(inner, name(key)));
  };
  const listed = (names) => [...new Set(names)].sort();
  game.start?.();
  const advice = await game.suggest();
  const members = [game.constructor, Object.getPrototypeOf(game.constructor)].flatMap((type) =>
    Object.getOwnPropertyNames(type.prototype).filter((name) => !/Callback$|constructor/.test(name)),
  );
  const parts = [...game.shadowRoot.querySelectorAll('[part]')].flatMap((node) => [...node.part]);
  return {
    attributes: listed(game.constructor.observedAttributes),
    members: listed(members),
    fields: listed([...fields(game.state, 'state'), ...fields(advice, 'advice')]),
    parts: listed(parts),
    text: listed(Object.keys(game.text)),
  };
}

test('each element has the attributes, members, fields, parts and phrases that it has promised', async () => {
  const found = {};
  const coach = `coach-src="${pathToFileURL(SITE)}/tilefall-coach.js"`;
  for (const [name, attributes] of [
    ['tilefall-2048', 'board="2 4 8 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"'],
    ['tilefall-blocks', 'mode="zen"'],
  ]) {
    const page = await openHost(`<${name} seed="1" ${coach} ${attributes}></${name}>`);
    await page.locator('[part~=tile], [part=field]').first().waitFor();
    const { text, ...own } = await page.evaluate(describeElement);
    Object.assign(found, { [name]: own, text });
  }
  const sources = readdirSync(`${ROOT}web/src`, { recursive: true }).filter((file) =>
    /\.(css|ts)$/.test(file),
  );
  const names = sources.flatMap(
    (file) => readFileSync(`${ROOT}web/src/${file}`, 'utf8').match(/--tilefall-[\w-]+/g) ?? [],
  );
  found.properties = [...new Set(names)].sort();
  const lacking = (promised, own, path) =>
    Array.isArray(promised)
      ? promised.filter((name) => !own.includes(name)).map((name) => `${path}: ${name}`)
      : Object.keys(promised).flatMap((key) => lacking(promised[key], own[key], `${path} ${key}`));
  assert.deepEqual(lacking(golden('elements'), found, ''), []);
});

/** Runs `restore` on the page's origin, before the page has ever been there. */
async function withStorage(restore, options) {
  const page = await newTab(options);
  await openOrigin(page);
  await page.evaluate(restore, STORED);
  return page;
}

async function assertStatesAreWhereLeft(page) {
  for (const [link, expected] of Object.entries(STORED.states)) {
    await page.goto(PAGE + link);
    await reload(page);
    const { board, field, queue, score, best, moves, pieces } = await state(page);
    const rows = board?.map((row) => row.join(' ')).join(' / ');
    const found = { board: rows, floor: field?.at(-1), queue: queue?.join(''), score, best, moves, pieces };
    assert.deepEqual(JSON.parse(JSON.stringify(found)), expected, link);
  }
}

test('every game, best and setting of storage version 1 is where it was left', async () => {
  await assertStatesAreWhereLeft(await newTab({ stored: STORED.localStorage }));
});

test('a journal of version 1 brings back all that it holds', async () => {
  const writeJournal = async ({ journal }) => {
    const request = indexedDB.open('tilefall:page:', 1);
    request.onupgradeneeded = () => {
      const writes = request.result.createObjectStore('writes', { keyPath: 'key' });
      writes.createIndex('revision', 'revision');
      for (const write of journal) writes.put(write);
    };
    await new Promise((resolve) => request.addEventListener('success', resolve));
  };
  // With the clock stopped, no game moves on to the archive.
  const page = await withStorage(writeJournal, { clock: true });
  await page.goto(`${PAGE}#2048?seed=99`);
  const found = await (await ready(page)).evaluate(() => ({ ...localStorage }));
  assert.deepEqual(
    STORED.journal.filter(({ key, value }) => found[`tilefall:page:${key}`] !== value),
    [],
  );
});

test('past games in localStorage move to the archive whole, and the game of an old link is still resumed', async () => {
  const page = await withStorage(({ localStorage: stored }) => {
    Object.assign(localStorage, stored);
    const [, text] = Object.entries(stored).find(
      ([key, text]) => key.includes(':2048:game:') && text.includes('\nmoves '),
    );
    for (let copy = 0; copy < 300; copy++) {
      localStorage[`tilefall:page:2048:game:z${copy}`] = text.replace(
        /played \d+/,
        `played ${2_000_000_000 + copy}`,
      );
      if (copy % 10 === 0) localStorage[`tilefall:page:2048:slot:size=4x4&seed=${copy}0000`] = `z${copy}`;
    }
  });
  const games = () =>
    Object.keys(localStorage).flatMap((key) => (key.includes(':game:') ? localStorage[key] : []));
  const before = await page.evaluate(games);
  await page.goto(`${PAGE}#blocks`);
  await page.waitForFunction(
    () => Object.keys(localStorage).filter((key) => key.includes(':2048:game:')).length < 15,
  );
  await goTo(page, 'Progress');
  await press(page, 'Backup');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save a backup')]);
  const after = JSON.parse(readFileSync(await download.path(), 'utf8')).games.map(({ text }) => text);
  assert.deepEqual(
    before.filter((text) => /\n(moves|inputs) /.test(text) && !after.includes(text)),
    [],
  );
  await assertStatesAreWhereLeft(page);
});

// The manual's links, and its examples for a browser. crates/tilefall/tests/cli/manual.rs runs its commands.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT, ready, SITE } from './support/browser.js';
import { newTab, openHost, state } from './support/harness.js';

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const prose = (page) => read(page).replace(/```.*?```/gs, '');

/** As GitHub makes them: a heading that is repeated gets a number. */
function anchors(page) {
  const names = [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier ? `${name}-${earlier}` : name;
  });
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchors(target).includes(anchor));
}

test('every relative link leads to a file, and to a heading in it', () => {
  const docs = readdirSync(`${ROOT}docs`).filter((name) => name.endsWith('.md'));
  const links = ['README.md', 'CONTRIBUTING.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    [...prose(page).matchAll(/(?:\]\(|\b(?:src|href)=")(?!\w+:)([^\s)"]+)/g)].map(([, link]) => [page, link]),
  );
  assert.ok(links.length > 100);
  assert.deepEqual(
    links.filter(([page, link]) => !leadsSomewhere(page, link)).map((pair) => pair.join(': ')),
    [],
  );
  assert.ok(!leadsSomewhere('README.md', 'docs/absent.md') && !leadsSomewhere('README.md', '#absent'));
});

const examples = (language) =>
  [...read('docs/embedding.md').matchAll(/```(\w+)\n(.*?)```/gs)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

/** What an example is there to show, by a word that only it has. */
const SHOWN = {
  'autoplay="hero"': (page) =>
    page.waitForFunction(() => document.querySelector('tilefall-blocks').state.pieces > 0),
  '<iframe': async (page) => {
    const frame = await ready(page.frames()[1]);
    assert.equal(await frame.evaluate(() => game.localName), 'tilefall-blocks');
  },
  'coach-src': async (page) => {
    const advice = await page.evaluate(() => document.querySelector('tilefall-2048').suggest());
    assert.equal(advice.player, 'strong');
  },
  'lang="de"': (page) => page.getByRole('button', { name: 'Neues Spiel' }).waitFor(),
};

for (const html of examples('html')) {
  const word = Object.keys(SHOWN).find((word) => html.includes(word));
  test(`the HTML with ${word} works beside the exported files`, async () => {
    assert.ok(word, `say in SHOWN what this shows:\n${html}`);
    const script = /<script|<iframe/.test(html) ? '' : '<script src="tilefall.js"></script>';
    writeFileSync(`${SITE}/example.html`, `<!doctype html>${script}${html}`);
    const page = await newTab();
    await page.addInitScript(() => {
      window.errors = [];
      addEventListener('tilefall-error', ({ detail }) => errors.push(detail.message));
    });
    await page.goto(pathToFileURL(`${SITE}/example.html`).href);
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll('tilefall-2048, tilefall-blocks')].map((game) => game.ready)),
    );
    await SHOWN[word](page);
    assert.deepEqual(await page.evaluate(() => errors), []);
  });
}

test('the scripts move and reword a game, and the styles colour it', async () => {
  const page = await openHost(
    `<style>${examples('css').join('')}</style><tilefall-2048 board="2048 0 0 / 0 2 0 / 0 0 0"></tilefall-2048>`,
  );
  const style = (part, name) =>
    page.locator(`[part~=${part}]`).evaluate((node, name) => getComputedStyle(node)[name], name);
  assert.equal(await style('tile-2048', 'backgroundColor'), 'rgb(255, 215, 0)');
  assert.match(await style('score', 'fontFamily'), /^Georgia/);
  await page.evaluate(`(async () => { ${examples('js').join('')} })()`);
  assert.equal((await state(page)).moves, 1);
  await page.getByRole('button', { name: 'Rejouer' }).first().waitFor();
  assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name === 'error')), []);
});

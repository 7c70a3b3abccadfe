// What a host page can count on, from either element.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.js';
import { ROOT, SCREENS, SITE } from './support/browser.js';
import {
  assertWorkStops,
  centre,
  countWork,
  frames,
  keys,
  newTab,
  openHost,
  press,
  settle,
  state,
  swipe,
} from './support/harness.js';
import { assertAllInView } from './support/layout.js';

const TAGS = ['tilefall-2048', 'tilefall-blocks'];
const tag = (name, attributes = '') => `<${name} ${attributes}></${name}>`;
const errors = (page) => page.evaluate(() => events.splice(0).flatMap(({ detail }) => detail.message ?? []));
const progress = async (page) => {
  const { moves, pieces } = await state(page);
  return moves ?? pieces;
};
/** Makes progress in either game. */
const play = (page) => keys(page, 'Enter', 'ArrowLeft', 'ArrowRight', 'Space');

test('a finger that scrolls over the field or the hold box does not start Blocks', async () => {
  for (const part of ['field', 'hold']) {
    const page = await openHost(`${tag('tilefall-blocks')}<div style="height:300vh"></div>`, SCREENS.phone);
    const { x, y, height } = await page.locator(`[part=${part}]`).boundingBox();
    await swipe(page, [x + 20, y + height - 20], [0, -80], 900);
    await page.waitForFunction(() => scrollY > 0);
    assert.equal((await state(page)).status, 'ready', part);
  }
});

for (const name of TAGS) {
  test(`${name}: every bad attribute is reported by name, and falls back to its default`, async () => {
    const page = await openHost(tag(name, 'seed="1"'));
    const before = await state(page);
    const names = await page.evaluate(() =>
      game.constructor.observedAttributes.filter((name) => !/storage-key|coach-src|seed/.test(name)),
    );
    for (const attribute of names) {
      await page.evaluate((attribute) => game.setAttribute(attribute, '<b>?'), attribute);
      assert.match((await errors(page)).join(), new RegExp(`^The ${attribute} attribute was ignored: \\w`));
    }
    assert.deepEqual(await state(page), before);
    const [types, manual] = ['web/package/tilefall.d.ts', 'docs/embedding.md'].map((file) =>
      readFileSync(ROOT + file, 'utf8'),
    );
    assert.deepEqual(
      names.filter((name) => !new RegExp(` '?${name}'?\\?:`).test(types) || !manual.includes(`\`${name}\``)),
      [],
    );
  });

  test(`${name}: keys go to the focused one of two, never from an input, and saves stay apart`, async () => {
    const body = `<input>${tag(name, 'storage-key="a"')}${tag(name, 'storage-key="b"')}`;
    const page = await openHost(body);
    await page.locator('input').pressSequentially('sarah walker');
    const before = await state(page);
    await keys(page, 'ArrowLeft', 'ArrowUp', 'ArrowDown');
    assert.deepEqual(await state(page), before);
    await page.evaluate(() => games[1].focus());
    await play(page);
    await page.locator('input').focus();
    assert.equal(await page.locator('input').inputValue(), 'sarah walker');
    const again = await openHost(body, { context: page.context() });
    assert.deepEqual(
      await again.evaluate(() => games.map(({ state }) => (state.moves ?? state.pieces) > 0)),
      [false, true],
    );
  });

  test(`${name}: unfocused, the page scrolls over it, even over a hero`, async () => {
    const page = await openHost(
      `${tag(name, 'autoplay="hero"')}<div style="height:300vh"></div>`,
      SCREENS.phone,
    );
    assert.ok(await page.getByText('Tap to play').isVisible());
    await swipe(page, await centre(page.locator(name)), [0, -80], 900);
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await page.locator('[data-autoplay=hero]').count(), 1);
  });

  test(`${name}: removed, it leaves no listener, timer or frame; moved, it keeps its game`, async () => {
    const page = await openHost(`<p></p>${tag(name, 'sound storage-key="a"')}`, { before: countWork });
    const session = await page.context().newCDPSession(page);
    const listeners = async () => {
      const found = [];
      for (const expression of ['window', 'document']) {
        const { result } = await session.send('Runtime.evaluate', { expression });
        found.push(
          ...(await session.send('DOMDebugger.getEventListeners', result)).listeners.map(({ type }) => type),
        );
      }
      return found;
    };
    await page.evaluate(() => game.remove());
    // Playwright adds listeners of its own on first use.
    await page.waitForFunction(() => true);
    const bare = await listeners();
    await page.evaluate(() => document.body.appendChild(game).focus());
    await play(page);
    const made = await progress(page);
    await page.evaluate(() => document.querySelector('p').append(game));
    assert.ok(made > 0 && (await progress(page)) === made);

    await page.evaluate(() => game.setAttribute('autoplay', ''));
    await page.waitForFunction((made) => (game.state.moves ?? game.state.pieces) > made, made);
    assert.ok((await listeners()).length > bare.length);
    await page.evaluate(() => game.remove());
    await assertWorkStops(page);
    assert.deepEqual(await listeners(), bare);
  });

  test(`${name}: a host's CSS and storage keys neither affect it nor are affected`, async () => {
    const element = tag(name, 'seed="1" storage-key="x" style="position:fixed;inset:0 auto auto 0"');
    const css = `<style>html { font: italic 40px/3 serif; color: red; text-transform: uppercase; direction: rtl; letter-spacing: 9px }
      div, span, p, button, table, td, canvas, svg { all: revert; display: none !important; border: 9px solid }
      * { --cell: 1px; --rows: 9; --step: 1px; --page: red; --side: 1px }</style>`;
    const pictures = [];
    for (const body of [element, css + element]) {
      const page = await openHost(body, {
        reducedMotion: 'reduce',
        stored: { x: 'host', best: 'host', records: 'host' },
      });
      await settle(page);
      pictures.push(await page.screenshot({ clip: { x: 0, y: 0, width: 420, height: 600 } }));
      await page.evaluate(() => game.focus());
      await play(page);
      const foreign = await page.evaluate(() =>
        Object.entries(localStorage).filter(([key]) => !key.startsWith('tilefall:x:')),
      );
      assert.deepEqual(foreign.sort(), [
        ['best', 'host'],
        ['records', 'host'],
        ['x', 'host'],
      ]);
      assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 0);
    }
    assert.ok(pictures[0].equals(pictures[1]));
  });

  test(`${name}: it fits any box from 200 px up`, async () => {
    const page = await openHost(
      `<style>body { margin: 0 } ${name} { width: 100vw; height: 100vh }</style>${tag(name, 'mode="zen"')}`,
    );
    await page.evaluate(() => game.focus());
    await keys(page, 'Enter');
    const sides = [200, 239, 280, 340, 400, 480, 900];
    for (const [width, height] of sides.flatMap((width) => sides.map((height) => [width, height]))) {
      await page.setViewportSize({ width, height });
      await page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      const parts =
        '[part=board], [part=field], [part=next], [part=hold], [part~=stat], button:not(.unseen, .unseen *)';
      assert.ok((await assertAllInView(page, parts, `${width}×${height}`)) >= 7);
    }
  });

  test(`${name}: all that it shows and says can be replaced`, async () => {
    const page = await openHost(tag(name, 'mode="zen" seed="1"'));
    await page.evaluate(() => {
      const foreign = (text) => text.replace(/\{\w+\}|[a-z]/gi, (part) => (part.length > 1 ? part : 'ж'));
      const keys = ['Space', 'Escape', 'Backspace', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'].map(
        (code) => [`key${code}`, 'ж'],
      );
      game.text = Object.fromEntries([
        ...Object.entries(game.text).map(([key, text]) => [key, foreign(text)]),
        ...keys,
        ['nonsense', ''],
      ]);
      game.focus();
    });
    assert.deepEqual(await errors(page), ['The text "nonsense" was ignored: there is no such key.']);
    for (const key of ['Shift', 'Enter', 'ArrowLeft', 'ArrowRight', 'Space', 'b', 'i', 'h', 'u', 'Escape']) {
      await keys(page, key);
      await settle(page);
      const english = await page.evaluate(() => {
        const labels = [...game.shadowRoot.querySelectorAll('[aria-label]')].flatMap((node) => [
          node.ariaLabel,
          node.title,
        ]);
        return [game.shadowRoot.textContent, ...labels].join(' ').match(/[A-Za-z][a-z]+/g);
      });
      assert.equal(english, null, `after ${key}`);
    }
  });

  test(`${name}: a hero plays unstored, pauses, rests out of view, and hands over its board`, async () => {
    const page = await openHost(
      `<main><h1>Host</h1>${tag(name, 'autoplay="hero" autoplay-speed="4" hero-moves="999" storage-key="a"')}<div style="height:300vh"></div></main>`,
      { before: countWork },
    );
    const playsOn = async () =>
      page.waitForFunction((made) => (game.state.moves ?? game.state.pieces) !== made, await progress(page));
    await playsOn();
    await page.evaluate(() => scrollTo(0, 2000));
    await settle(page);
    await page.evaluate(() => scrollTo(0, 0));
    await playsOn();
    await press(page, 'Pause');
    await assertAccessible(page, 'a paused hero');
    assert.equal(await page.getByRole('button', { name: 'Resume' }).count(), 1);
    assert.deepEqual(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => /game:|records/.test(key))),
      [],
    );

    const { board, field } = await state(page);
    await page.locator('[part=board], [part=field]').click();
    const own = await state(page);
    assert.deepEqual([own.board, own.field, own.assisted], [board, field, true]);
    assert.equal(await page.locator('[data-autoplay=off]').count(), 1);
  });

  test(`${name}: under reduced motion nothing plays by itself`, async () => {
    const page = await openHost(tag(name, 'autoplay="hero"') + tag(name, 'autoplay'), {
      reducedMotion: 'reduce',
      viewport: { width: 500, height: 1300 },
    });
    await settle(page);
    const first = await page.screenshot();
    await frames(page, 60);
    assert.ok(first.equals(await page.screenshot()));
  });
}

test('both play under exactly the stated Content-Security-Policy, and say so when it forbids wasm', async () => {
  const [, stated] = /Content-Security-Policy: (.*)/.exec(readFileSync(`${ROOT}docs/embedding.md`, 'utf8'));
  const open = async (policy) => {
    const before = () => {
      window.problems = [];
      addEventListener('securitypolicyviolation', (event) => problems.push(event.violatedDirective));
      addEventListener('tilefall-error', (event) => problems.push(event.detail.message));
    };
    const page = await newTab({ before });
    const body = `<script src="tilefall.js"></script>${TAGS.map((name) => tag(name, 'sound hint storage-key="a"')).join('')}`;
    await page.route('**/', (route) =>
      route.fulfill({ body, contentType: 'text/html', headers: { 'content-security-policy': policy } }),
    );
    await page.route('**/tilefall.js', (route) => route.fulfill({ path: `${SITE}/tilefall.js` }));
    await page.goto('http://host.test/');
    return page;
  };
  const page = await open(stated);
  for (const name of TAGS) {
    await page.locator(name).evaluate(async (element) => {
      window.game = element;
      await game.ready;
      game.focus();
    });
    await play(page);
    assert.ok((await progress(page)) > 0);
  }
  assert.deepEqual(await page.evaluate(() => problems), []);
  const strict = await open("script-src 'self'");
  await strict.waitForFunction(() => /could not start/.test(problems.join()));
  assert.match((await strict.evaluate(() => problems)).join(), /could not start: .*WebAssembly/);
});

test('custom properties and parts restyle both', async () => {
  const css = `<style>body { --tilefall-page: rgb(1, 2, 3); --tilefall-block-i: rgb(0, 255, 0) }
    ::part(tile-8) { background: rgb(4, 5, 6) }</style>`;
  const page = await openHost(
    css + tag(TAGS[0], 'board="8 0 / 0 0"') + tag(TAGS[1], 'rules="custom" field="4x5" gravity="0"'),
  );
  await page.evaluate(() =>
    games[1].load(games[1].exportReplay().replace('\nhandling', '\nstart I...\nhandling')),
  );
  await settle(page);
  const background = (part) =>
    page
      .locator(part)
      .first()
      .evaluate((node) => getComputedStyle(node).backgroundColor);
  assert.deepEqual(
    [await background('.game'), await background('[part~=tile]')],
    ['rgb(1, 2, 3)', 'rgb(4, 5, 6)'],
  );
  const pixel = await page
    .locator('[part=field] canvas')
    .first()
    .evaluate((canvas) => [
      ...canvas.getContext('2d').getImageData(canvas.width / 8, canvas.height - canvas.width / 5, 1, 1).data,
    ]);
  // A white gloss lies over the colour.
  const [red, green, blue] = pixel;
  assert.ok(green === 255 && red === blue && red < 80, String(pixel));
});

test('with buttons, Blocks and Versus keep a field that can be played from 300 px up', async () => {
  for (const mode of ['zen', 'versus']) {
    const css = '<style>body { margin: 0 } tilefall-blocks { width: 100vw; height: 100vh }</style>';
    const page = await openHost(css + tag('tilefall-blocks', `buttons mode="${mode}"`));
    await page.evaluate(() => game.start());
    for (const [width, height] of [
      [300, 300],
      [400, 400],
      [560, 300],
      [480, 300],
      [600, 600],
      [800, 900],
      [300, 480],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      const where = `${mode} ${width}×${height}`;
      assert.ok(
        (await assertAllInView(
          page,
          '[part=field], [part=next], [part~=stat], button:not(.unseen, .unseen *)',
          where,
        )) >= 12,
      );
      assert.ok((await page.locator('[part=field]').boundingBox()).width >= 60, where);
    }
  }
});

test('a removed element can be collected', async () => {
  const page = await openHost('');
  await page.evaluate(async (names) => {
    window.removed = [];
    for (const name of names) {
      const element = document.body.appendChild(document.createElement(name));
      await element.ready;
      element.remove();
      removed.push(new WeakRef(element));
    }
    events.length = 0;
  }, TAGS);
  const session = await page.context().newCDPSession(page);
  let kept = TAGS.length;
  for (let tries = 0; kept > 0 && tries < 100; tries++) {
    await frames(page, 2);
    await session.send('HeapProfiler.collectGarbage');
    kept = await page.evaluate(() => removed.filter((element) => element.deref()).length);
  }
  assert.equal(kept, 0);
});

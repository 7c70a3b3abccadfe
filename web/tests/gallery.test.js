import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, choosing } from './support/axe.js';
import { PAGE, SCREENS } from './support/browser.js';
import { assertWorkStops, centre, countWork, frames, newTab, openPage } from './support/harness.js';

async function openGallery(options = {}) {
  const page = await newTab(options);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(PAGE.replace('index.html', 'gallery.html'));
  await page.locator('tilefall-2048').first().waitFor({ state: 'attached' });
  await page.evaluate(async () => {
    window.game = document.querySelector('tilefall-2048');
    await game.ready;
  });
  assert.equal(requests.filter((url) => !url.startsWith('data:')).length, 1);
  return page;
}

const panel = (page, title) => page.locator('article', { has: page.getByRole('heading', { name: title }) });

test('the page links to it; each of ten panels is live, 480:300, and can be paused', async () => {
  const linked = await openPage();
  await linked.getByRole('link', { name: 'Gallery' }).click();
  await linked.getByRole('heading', { name: /One tag/ }).waitFor();

  const page = await openGallery();
  const panels = await page.locator('article').all();
  assert.equal(panels.length, 10);
  for (const article of panels) {
    const stage = article.locator('.stage');
    await stage.scrollIntoViewIfNeeded();
    const { width, height } = await stage.boundingBox();
    assert.ok(Math.abs(width / height - 1.6) < 0.01);
    const first = await stage.screenshot();
    while (first.equals(await stage.screenshot())) await frames(page, 6);
    await stage.getByRole('button', { name: /^Pause/, pressed: false }).click();
    assert.equal(await stage.getByRole('button', { name: /^Pause/, pressed: true }).count(), 1);
    assert.equal((await article.locator('> p').textContent()).match(/\.( |$)/g).length, 2);
  }
});

test('it has the theme that was chosen in the page, and its tags say so', async () => {
  const page = await openGallery({ before: choosing('theme classic') });
  const themes = await page
    .locator('[data-theme]')
    .evaluateAll((nodes) => nodes.map((node) => node.dataset.theme));
  assert.deepEqual([...new Set(themes)], ['classic']);
  assert.match(await panel(page, 'Collapse').textContent(), /<tilefall-2048[^>]* theme="classic"/);
});

test('panels that are out of view do no work', async () => {
  const page = await openGallery({ viewport: { width: 800, height: 200 }, before: countWork });
  await panel(page, 'Collapse').scrollIntoViewIfNeeded();
  await page.waitForFunction(() => work.timers.size > 0, null, { polling: 100 });
  await page.evaluate(() => scrollTo(0, 0));
  await assertWorkStops(page);
});

test('the scripted scenes show what they say', async () => {
  const page = await openGallery({ viewport: { width: 1280, height: 3600 } });
  for (const slider of await page.getByLabel(/^Speed/).all()) await slider.fill('2');
  const rows = panel(page, 'Fold and lock').locator('.one-row');
  await rows
    .first()
    .locator('tr', { hasText: /^44emptyempty$/ })
    .waitFor();
  await rows
    .last()
    .locator('tr', { hasText: /^8emptyemptyempty$/ })
    .waitFor();
  await panel(page, 'Collapse').getByText('No pair is left').waitFor();
  await panel(page, 'Stretch')
    .getByText(/Waiting: [3-8] of 9 played/)
    .waitFor();
});

test('controls change the scene and its tag, and the tag works when pasted', async () => {
  const page = await openGallery({ permissions: ['clipboard-read', 'clipboard-write'] });
  const judge = panel(page, 'Swipe judge');
  const verdicts = () => judge.locator('.swipe b').allTextContents();
  assert.deepEqual(await verdicts(), [
    'swipe right',
    'refused',
    'too short',
    'flick left',
    'refused',
    'swipe down',
  ]);
  await judge.getByLabel('Diagonal').fill('0');
  const [x, y] = await centre(judge.locator('.stage'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y);
  await page.mouse.up();
  assert.deepEqual((await verdicts()).slice(0, 3), ['swipe right', 'swipe right', 'swipe up']);
  await judge.getByRole('button', { name: /^Copy/ }).click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '<tilefall-2048 swipe-distance="24" diagonal-margin="0"></tilefall-2048>',
  );

  const problems = await page.evaluate(async () => {
    const [box, problems] = [document.createElement('div'), []];
    box.addEventListener('tilefall-error', ({ detail }) => problems.push(detail.message));
    box.innerHTML = [...document.querySelectorAll('article code')].map((code) => code.textContent).join('');
    await Promise.all([...document.body.appendChild(box).children].map((element) => element.ready));
    return problems;
  });
  assert.deepEqual(problems, []);
});

for (const [colorScheme, screen] of [
  ['light', SCREENS.desktop],
  ['dark', SCREENS.small],
]) {
  test(`under reduced motion it stands still, fits, and has no axe violation in ${colorScheme}`, async () => {
    const page = await openGallery({
      ...screen,
      viewport: { ...screen.viewport, height: 3600 },
      colorScheme,
      reducedMotion: 'reduce',
    });
    await assertAccessible(page, 'the gallery');
    const first = await page.screenshot();
    await frames(page, 60);
    assert.ok(first.equals(await page.screenshot()));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.viewport.width);
  });
}

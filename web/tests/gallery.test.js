import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.js';
import { PAGE, SCREENS, SITE } from './support/browser.js';
import { layoutFaults } from './support/faults.js';
import {
  assertWorkStops,
  centre,
  choosing,
  countWork,
  frames,
  newTab,
  openPage,
  press,
} from './support/harness.js';
import { SIZES } from './support/screens.js';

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
  await press(linked, 'Settings');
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
    await article.getByRole('button', { name: /^Pause/ }).click();
    await article.getByRole('button', { name: /^(Resume|Autoplay)/ }).waitFor();
    assert.equal((await article.locator('.about').textContent()).match(/\.( |$)/g).length, 2);
  }
});

test('it links to the script, and gives the line that loads it', async () => {
  const page = await openGallery({ permissions: ['clipboard-read', 'clipboard-write'] });
  const link = page.getByRole('link', { name: 'Download tilefall.js' });
  const { href, isDownload } = await link.evaluate((link) => ({
    href: link.href,
    isDownload: link.hasAttribute('download'),
  }));
  assert.ok(isDownload);
  assert.ok(readFileSync(new URL(href)).equals(readFileSync(`${SITE}/tilefall.js`)));
  await page.getByRole('button', { name: 'Copy the script tag' }).click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '<script src="tilefall.js"></script>',
  );
});

test('the colour scene paints a tile as its palette does, with a gold rim from 2048 up', async () => {
  const scene = panel(await openGallery({ reducedMotion: 'reduce' }), 'Colours');
  const looks = (selector) =>
    scene.locator(selector).evaluate(async (chip) => {
      await new Promise(requestAnimationFrame);
      return [getComputedStyle(chip).backgroundColor, chip.matches('.precious')];
    });
  for (const [button, value, hasRim] of [
    ['Halve', '1024', false],
    ['Double', '2048', true],
    ['Double', '4096', true],
  ]) {
    await scene.getByRole('button', { name: button }).click();
    assert.equal(await scene.getByRole('status').textContent(), value);
    assert.deepEqual(await looks('.swatch'), [(await looks('.now'))[0], hasRim]);
  }
});

test('it has the theme that was chosen in the page, and its tags say so', async () => {
  const page = await openGallery({ stored: choosing('theme classic') });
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

test('under reduced motion it stands still, and each panel says why', async () => {
  const page = await openGallery({
    ...SCREENS.small,
    viewport: { width: 320, height: 3600 },
    reducedMotion: 'reduce',
  });
  const notes = page.locator('article > p:visible', { hasText: 'reduced motion' });
  assert.equal(await notes.count(), 10);
  assert.ok(
    await panel(page, 'Collapse')
      .getByRole('button', { name: /^Pause/ })
      .isDisabled(),
  );
  assert.deepEqual(await page.evaluate(layoutFaults), []);
  await assertAccessible(page, 'the gallery');
  const first = await page.screenshot();
  await frames(page, 60);
  assert.ok(first.equals(await page.screenshot()));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await notes.first().waitFor({ state: 'detached' });
});

test('at every size, with text at 100% and 200%, nothing overlaps, is cut off or breaks a rule of axe', async () => {
  const page = await openGallery();
  // The quick player is looked at with its bars and its preview, which it shows only once it has been seen.
  await panel(page, 'The quick player').scrollIntoViewIfNeeded();
  await panel(page, 'The quick player').locator('.advice').waitFor();
  for (const article of await page.locator('article').all())
    await article.getByRole('button', { name: /^Pause/ }).dispatchEvent('click');
  const browser = await page.context().newCDPSession(page);
  for (const text of [100, 200]) {
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 0.16 * text } });
    for (const [index, [width, height]] of SIZES.entries()) {
      // Each size is seen once in each scheme.
      const colorScheme = (index + text / 100) % 2 ? 'light' : 'dark';
      const where = `${width}×${height}, ${colorScheme}, text at ${text}%`;
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await frames(page, 3);
      assert.deepEqual(await page.evaluate(layoutFaults), [], where);
      await assertAccessible(page, where, true);
    }
    const size = await page
      .locator('.about')
      .first()
      .evaluate((node) => getComputedStyle(node).fontSize);
    assert.equal(size, `${0.16 * text}px`);
  }
});

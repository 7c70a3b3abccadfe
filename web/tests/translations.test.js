// Which language the page and the elements speak, and what follows it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE, ready, SCREENS, SITE } from './support/browser.js';
import { LANGUAGES, phrasesOf, translateLookups } from './support/catalogues.js';
import {
  centre,
  keys,
  newTab,
  openHost,
  openPage,
  press,
  said,
  settle,
  state,
  swipe,
} from './support/harness.js';
import { from, ONE_TILE, TRAP } from './support/merge.js';

const RICH = `${from('2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0')}&score=12345`;
const root = (page) => page.evaluate(() => document.documentElement.lang);
const score = (page) => page.locator('.head > .stat').first().textContent();

test('the page follows the browser’s language and region, until a setting says otherwise', async () => {
  const page = await openPage(RICH, { locale: 'de-CH' });
  assert.equal(await root(page), 'de');
  assert.match(await score(page), new RegExp(`^${phrasesOf('de').score} 12['’]345$`));
  translateLookups(page, 'de');
  await press(page, 'Settings');
  await Promise.all([
    page.waitForEvent('load'),
    page.getByLabel('Language', { exact: true }).selectOption('fr'),
  ]);
  assert.equal(await root(await ready(page)), 'fr');
  assert.equal(await score(page), `${phrasesOf('fr').score} 12\u202f345`);
  assert.equal(await root(await openPage('', { locale: 'it-IT' })), 'en');
});

test('in each language the page, its coach, its announcements and its dates have no English', async () => {
  for (const [language, locale] of LANGUAGES.map((code) => [code, code.replace('Hans', 'CN')])) {
    const page = await openPage(from(TRAP), { locale });
    const { reason } = await page.evaluate(() => game.suggest());
    await keys(page, 'ArrowRight');
    const speech = await said(page);
    await page.goto(`${PAGE}#2048?daily=2026-12-27`);
    const banner = await page.locator('.linked', { hasText: '27' }).innerText();
    assert.equal(await root(page), language);
    const isEnglish = [/ is safer/.test(reason), / at row /.test(speech), /Dec\s27/.test(banner)];
    assert.deepEqual(isEnglish, Array(3).fill(language === 'en'), `${reason} ${speech} ${banner}`);
  }
});

test('in Arabic the layout runs from right to left, and left is still left', async () => {
  const page = await openPage(ONE_TILE, { ...SCREENS.phone, locale: 'ar-EG' });
  const [[play], [progress]] = await Promise.all(
    [0, 2].map((index) => centre(page.locator('.places a').nth(index))),
  );
  assert.ok(play > progress);
  await swipe(page, await centre(page.locator('.board')), [-90, 0]);
  assert.equal((await state(page)).board[1][0], 8);
  await settle(page);
  const [[tile], [board]] = await Promise.all(
    [page.locator('[part~=tile-8]'), page.locator('.board')].map(centre),
  );
  assert.ok(tile < board);
  assert.match(await score(page), /\s0$/);
});

test('an embed loads only the language of its page, follows a change of it, and keeps a host’s own text', async () => {
  const page = await openHost(
    `<tilefall-2048 coach-src="file://${SITE}/tilefall-coach.js"></tilefall-2048>`,
    { locale: 'ja' },
  );
  const loaded = [];
  page.on('request', (request) =>
    loaded.push(...(/tilefall-([a-zA-Z-]{2,7})\.js/.exec(request.url())?.slice(1) ?? [])),
  );
  assert.match(await score(page), /^Score/);
  assert.equal(await page.evaluate(() => globalThis[Symbol.for('tilefall.languages')]), undefined);
  await page.evaluate(() => {
    game.text = { best: 'Top' };
    document.documentElement.lang = 'ru-RU';
  });
  await page.getByText(phrasesOf('ru').score, { exact: true }).waitFor();
  await page.getByText('Top', { exact: true }).waitFor();
  assert.match((await page.evaluate(() => game.suggest())).reason, /[а-я]/);
  await page.evaluate(() => game.setAttribute('lang', 'ko'));
  await page.getByText(phrasesOf('ko').score, { exact: true }).waitFor();
  assert.match((await page.evaluate(() => game.suggest())).reason, /[가-힣]/);
  assert.deepEqual(loaded, ['ru', 'coach', 'ko']);
  assert.match(await page.evaluate(() => game.exportReplay()), /^[ -~\n]+$/);
});

test('an embed that is moved to a part in another language follows it', async () => {
  const page = await openHost('<tilefall-2048></tilefall-2048><div lang="de"></div>');
  await page.evaluate(() => document.querySelector('div').append(game));
  await page.getByText(phrasesOf('de').score, { exact: true }).waitFor();
});

test('an embed whose language is not there stays in English, until the host adds its script', async () => {
  const page = await newTab();
  await page.setContent('<html lang="ar"><tilefall-2048></tilefall-2048>');
  await page.addScriptTag({ path: `${SITE}/tilefall-2048.js` });
  await page.evaluate(() => document.querySelector('tilefall-2048').ready);
  const game = page.locator('.game');
  assert.deepEqual([await game.getAttribute('lang'), await game.getAttribute('dir')], ['en', 'ltr']);
  await page.addScriptTag({ path: `${SITE}/tilefall-ar.js` });
  await page.getByText(phrasesOf('ar').score, { exact: true }).waitFor();
  assert.deepEqual([await game.getAttribute('lang'), await game.getAttribute('dir')], ['ar', 'rtl']);
});

// Draws the app icons and takes the README's screenshot. Run by `cargo xtask pictures`.
import { readFileSync } from 'node:fs';
import { launch, PAGE, ROOT, ready } from './tests/support/browser.js';

const browser = await launch();

// The logo keeps to the middle, which is all that a masked icon shows.
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const logo = readFileSync(`${ROOT}web/static/icon.svg`, 'utf8');
  await page.setContent(`<body style="margin:0;padding:21vw;background:#14161f;line-height:0">${logo}`);
  await page.screenshot({ path: `${ROOT}web/static/icon-${size}.png` });
}

const page = await browser.newPage({
  viewport: { width: 900, height: 680 },
  locale: 'en-GB',
  reducedMotion: 'reduce',
});
await page.goto(PAGE);
await ready(page);
const played = readFileSync(`${ROOT}crates/tilefall-core/tests/golden/2048/save-1-mid-game.txt`, 'utf8');
await page.evaluate((text) => game.load(text), played);
await page.screenshot({ path: `${ROOT}docs/screenshot.png` });

await browser.close();

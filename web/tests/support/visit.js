// Opens a screen, and shows it at each size, in each scheme and with each size of text.
import { PAGE, ready } from './browser.js';
import { translateLookups } from './catalogues.js';
import { choosing, frames, newTab, store } from './harness.js';
import { startServer } from './rooms.js';

export async function visit({ at, act, isNew, settings = [], before, runs, isServed }, language) {
  const welcomed = isNew ? [] : ['welcomed-2048 on', 'welcomed-blocks on'];
  const page = await newTab(language && { locale: language });
  const address = isServed ? (await startServer()).address : PAGE;
  await store(page, choosing(...welcomed, ...settings), address);
  if (language) translateLookups(page, language);
  if (before) await page.addInitScript(before);
  await page.goto(address + at);
  await ready(page);
  await act?.(page);
  // The game's clock stands, while frames and timers go on.
  if (runs)
    await page.evaluate(() => {
      const [now, request] = [performance.now(), requestAnimationFrame];
      performance.now = () => now;
      window.requestAnimationFrame = (callback) => request(() => callback(now));
    });
  const browser = await page.context().newCDPSession(page);
  const show = async ([width, height], colorScheme, textPercent) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await browser.send('Emulation.setTouchEmulationEnabled', { enabled: width < 1000 });
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 0.16 * textPercent } });
    await frames(page, 3);
  };
  return { page, show };
}

// Starts Chromium, for the tests, the benchmark and the pictures.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { joinedCoach } from '../../weights.js';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
/** The committed site, with the weights in its coach. */
export const SITE = mkdtempSync(join(tmpdir(), 'tilefall-site-'));
cpSync(`${ROOT}crates/tilefall/site`, SITE, { recursive: true });
writeFileSync(`${SITE}/tilefall-coach.js`, joinedCoach());
process.on('exit', () => rmSync(SITE, { recursive: true, force: true }));

export const PROGRAM = `${ROOT}target/release/tilefall`;
export const PAGE = pathToFileURL(`${SITE}/index.html`).href;

/**
 * The address bar's hidden popups cost each new profile more CPU than loading the page does. This list replaces
 * Playwright's own, so it repeats those of its entries that matter here.
 */
const DISABLED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

/** This machine under a name that is not trusted, so that a page gets only what plain HTTP gives it. */
export const INSECURE_HOST = 'tilefall.test';

export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  args: [
    '--disable-quic',
    '--disable-gpu',
    `--disable-features=${DISABLED_FEATURES}`,
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
  ],
};

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  small: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
};

/** The tests give the path of Chromium's headless shell, where there is one: it needs far less CPU than the whole browser. */
export function launch(executablePath = LAUNCH.executablePath) {
  return chromium.launch({ ...LAUNCH, executablePath });
}

/** Waits for the page's game, and names it `game` in the page. */
export async function ready(page) {
  await page.waitForSelector('main > *', { state: 'attached' });
  await page.evaluate(() => {
    window.game = document.querySelector('main > *');
    return game.ready;
  });
  return page;
}

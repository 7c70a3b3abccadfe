// Measures the page in Chromium. Run by `cargo xtask bench`; docs/benchmarks.md explains the method.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch, SITE } from '../tests/support/browser.js';
import { measureMerge } from './merge.js';
import { report } from './report.js';

const browser = await launch();
console.log(`Chromium ${browser.version()}`);
for (const name of ['index.html', 'tilefall.js']) {
  const bytes = gzipSync(readFileSync(`${SITE}/${name}`), { level: 9 }).length;
  report(`${name}, gzipped`, `${(bytes / 1000).toFixed(1)} KB`);
}
await measureMerge(browser, process.argv[2]);
await browser.close();

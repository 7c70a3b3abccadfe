// Joins the sources and the wasm in web/generated into crates/tilefall/site. Run by `cargo xtask bundle`.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';
import { build, transform } from 'esbuild';
import { languageScript, subset, TRANSLATED } from './languages.js';
import { WEIGHTS } from './weights.js';

const SITE = 'crates/tilefall/site';
const COPIED = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'];
const BROWSERS = ['chrome111', 'firefox121', 'safari16.4'];

const NOTICE = `/*! Tilefall: MIT OR Apache-2.0. With @fluent/bundle (Apache-2.0, Mozilla Foundation), idb (ISC, Jake Archibald),
Lucide (ISC, Lucide Contributors; in part MIT, Cole Bemis) and the typeface Rubik (OFL-1.1, The Rubik Project Authors).
The licences in full, and those of the Rust crates inside, are in the tilefall-licences.txt that "tilefall export" writes. */`;

const packings = new Map();

/** Zopfli makes a gzip stream that is a twentieth smaller than zlib's best. It is slow, so each is made once. */
function packed(wasm) {
  const pack = async () => {
    const bytes = await gzipAsync(readFileSync(`web/generated/${wasm}_bg.wasm`), { numiterations: 3 });
    return Buffer.from(bytes).toString('base64');
  };
  if (!packings.has(wasm)) packings.set(wasm, pack());
  return packings.get(wasm);
}

/** Puts styles, the font and wasm in the script. `engine` names the build of the engine that it gets. */
const inlineFiles = (engine) => ({
  name: 'inline-files',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true, target: BROWSERS });
      return { contents: code.trim(), loader: 'text' };
    });
    builder.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subset(path),
      loader: 'text',
    }));
    builder.onResolve({ filter: /generated\/engine\.js$/ }, () => ({
      path: resolve(`web/generated/${engine}.js`),
    }));
    builder.onLoad({ filter: /\.wasm$/ }, async () => ({ contents: await packed(engine), loader: 'text' }));
  },
});

async function script(entry, { engine, define } = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: BROWSERS,
    banner: { js: engine ? NOTICE : '' },
    define,
    plugins: [inlineFiles(engine)],
  });
  return outputFiles[0].text;
}

/** The weights are joined to it when it is served, exported or packed, so that each is committed only once. */
async function coachScript() {
  const define = {
    WORKER: JSON.stringify(await script('web/src/coach/worker.ts')),
    PARTS: JSON.stringify([await packed('coach'), ...WEIGHTS.map(({ placeholder }) => placeholder)]),
  };
  const text = await script('web/src/coach/main.ts', { define });
  if (/<\/script|<!--/i.test(text)) throw new Error('the coach could not stand inside a page');
  return text;
}

function fill(template, values) {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
}

const template = readFileSync('web/static/index.html', 'utf8');
const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('web/static/icon.svg', 'utf8').trim())}`;
const pageScript = await script('web/src/page/main.ts', { engine: 'engine' });
const galleryScript = await script('web/src/gallery/main.ts', { engine: 'elements' });
const gallery = fill(readFileSync('web/static/gallery.html', 'utf8'), {
  icon,
  script: galleryScript.trim(),
  languages: await languageScript(TRANSLATED, ['Elements', 'Gallery']),
});
const coach = await coachScript();
const languages = await languageScript(TRANSLATED, ['Elements', 'Coach', 'Page']);
const hash = createHash('sha256')
  .update(template)
  .update(languages)
  .update(pageScript)
  .update(gallery)
  .update(coach);
for (const name of COPIED) hash.update(readFileSync(`web/static/${name}`));
for (const { path } of WEIGHTS) hash.update(readFileSync(path));
const version = hash.digest('hex').slice(0, 12);

const files = {
  'index.html': fill(template, { icon, version, languages, script: pageScript.trim() }),
  'gallery.html': gallery,
  'tilefall.js': await script('web/src/elements/both.ts', { engine: 'elements' }),
  'tilefall-2048.js': await script('web/src/elements/merge/main.ts', { engine: 'merge' }),
  'tilefall-blocks.js': await script('web/src/elements/blocks/main.ts', { engine: 'blocks' }),
  'tilefall-coach.js': coach,
  'sw.js': await script('web/worker/sw.ts', {
    define: {
      VERSION: JSON.stringify(version),
      FILES: JSON.stringify(['index.html', 'gallery.html', ...COPIED]),
    },
  }),
};

for (const code of TRANSLATED)
  files[`tilefall-${code}.js`] = `${NOTICE}\n${await languageScript([code], ['Elements', 'Coach'])}\n`;

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE);
for (const name of COPIED) copyFileSync(`web/static/${name}`, `${SITE}/${name}`);
for (const [name, text] of Object.entries(files)) {
  writeFileSync(`${SITE}/${name}`, text);
  console.log(`${name}: ${(gzipSync(text).length / 1000).toFixed(1)} KB gzipped`);
}

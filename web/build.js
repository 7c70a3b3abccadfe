// Joins the sources and the wasm in web/generated into crates/tilefall/site. Run by `cargo xtask bundle`.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, transform } from 'esbuild';

const SITE = 'crates/tilefall/site';
const WEIGHTS = 'crates/tilefall-ai/weights';
const COPIED = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'];
const BROWSERS = ['chrome111', 'firefox121', 'safari16.4'];

const inlineFiles = {
  name: 'inline-files',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true, target: BROWSERS });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

/** Takes the wasm and bindings that lack what only the pages need. */
const elementsOnly = {
  name: 'elements-only',
  setup: (builder) =>
    builder.onResolve({ filter: /generated\/engine\./ }, ({ path }) => ({
      path: resolve(path.replace(/.*engine/, 'web/generated/elements')),
    })),
};

async function script(entry, define = {}, ...plugins) {
  const options = {
    bundle: true,
    minify: true,
    mangleProps: /^__(wbg_ptr|wrap|destroy_into_raw)$/,
    write: false,
    format: 'iife',
    loader: { '.zlib': 'base64' },
    target: BROWSERS,
  };
  const result = await build({
    ...options,
    entryPoints: [entry],
    define,
    plugins: [inlineFiles, ...plugins],
  });
  return result.outputFiles[0].text;
}

async function coachScript() {
  const wasm = gzipSync(readFileSync('web/generated/coach_bg.wasm'), { level: 9 });
  const networks = ['strong', 'steady'].map((name) => readFileSync(`${WEIGHTS}/${name}.safetensors.gz`));
  const text = await script('web/src/coach/main.ts', {
    WORKER: JSON.stringify(await script('web/src/coach/worker.ts')),
    PARTS: JSON.stringify([wasm, ...networks].map((bytes) => bytes.toString('base64'))),
  });
  if (/<\/script|<!--/i.test(text)) throw new Error('the coach could not stand inside a page');
  return text;
}

function fill(template, values) {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
}

const template = readFileSync('web/static/index.html', 'utf8');
const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('web/static/icon.svg', 'utf8').trim())}`;
const pageScript = await script('web/src/page/main.ts');
const galleryScript = await script('web/src/gallery/main.ts');
const gallery = fill(readFileSync('web/static/gallery.html', 'utf8'), { icon, script: galleryScript.trim() });
const coach = await coachScript();
const hash = createHash('sha256').update(template).update(pageScript).update(gallery).update(coach);
for (const name of COPIED) hash.update(readFileSync(`web/static/${name}`));
const version = hash.digest('hex').slice(0, 12);

const files = {
  'index.html': fill(template, { icon, version, script: pageScript.trim() }),
  'gallery.html': gallery,
  'tilefall.js': await script('web/src/index.ts', {}, elementsOnly),
  'tilefall-coach.js': coach,
  'sw.js': await script('web/worker/sw.ts', {
    VERSION: JSON.stringify(version),
    FILES: JSON.stringify(['index.html', 'gallery.html', ...COPIED]),
  }),
};

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE);
for (const name of COPIED) copyFileSync(`web/static/${name}`, `${SITE}/${name}`);
for (const [name, text] of Object.entries(files)) {
  writeFileSync(`${SITE}/${name}`, text);
  console.log(`${name}: ${(gzipSync(text).length / 1000).toFixed(1)} KB gzipped`);
}

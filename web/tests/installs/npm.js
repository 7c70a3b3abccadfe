// Installs the package in a new Vite React app, as its users would. Run by `cargo xtask installs`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/browser.js';
import { keys, newTab, scratch } from '../support/harness.js';

const APP = {
  'package.json': '{ "type": "module", "private": true }',
  'index.html': '<!doctype html><div id="root"></div><script type="module" src="/main.tsx"></script>',
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      jsx: 'react-jsx',
      module: 'preserve',
      target: 'es2022',
      noEmit: true,
      types: [],
    },
    files: ['main.tsx'],
  }),
  'main.tsx': `
    import { StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    import 'tilefall/react';

    function App() {
      const [moves, setMoves] = useState(0);
      const [pieces, setPieces] = useState(0);
      return <>
        <output>{moves} {pieces}</output>
        <tilefall-2048 board="0 2 / 0 0" hint text={{ newGame: 'Rejouer' }} ontilefall-change={(event) => setMoves(event.detail.moves)} />
        <tilefall-blocks mode="zen" ontilefall-change={(event) => setPieces(event.detail.pieces)} />
      </>;
    }
    createRoot(document.getElementById('root')!).render(<StrictMode><App /></StrictMode>);`,
};
const TOOLS = ['vite', 'react', 'react-dom', 'typescript', '@types/react', '@types/react-dom'];

/** With no Rust on the path. */
function run(cwd, command, ...parts) {
  const PATH = process.env.PATH.split(delimiter)
    .filter((folder) => !/cargo|rust/.test(folder))
    .join(delimiter);
  return execFileSync(command, parts, { cwd, env: { ...process.env, PATH }, encoding: 'utf8' }).trim();
}

const SOURCES = {
  tarball: () => join(scratch, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch)),
  git: () => `git+${pathToFileURL(ROOT).href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`from a ${name} source it type-checks, builds and plays, and Node can import it`, async () => {
    const app = join(scratch, name);
    mkdirSync(app);
    for (const [file, text] of Object.entries(APP)) writeFileSync(join(app, file), text);
    run(app, 'npm', 'install', '--silent', source(), ...TOOLS);
    for (const file of ['LICENSE-APACHE', 'LICENSE-MIT', 'crates/tilefall/NOTICES-PAGE'])
      assert.ok(existsSync(join(app, 'node_modules/tilefall', file)), file);
    run(app, 'node', '--input-type=module', '--eval', "await import('tilefall')");
    run(app, 'npx', 'tsc');
    run(app, 'npx', 'vite', 'build');

    const page = await newTab();
    await page.route('**', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: join(app, 'dist', pathname === '/' ? 'index.html' : pathname) });
    });
    await page.goto('http://app.test/');
    await page.getByRole('button', { name: 'Rejouer' }).click();
    await keys(page, 'ArrowLeft');
    await page.getByRole('button', { name: 'Start' }).click();
    await keys(page, 'Space');
    await page.locator('output', { hasText: '1 1' }).waitFor();
    assert.ok(await page.locator('[part=advice]').isVisible());
  });
}

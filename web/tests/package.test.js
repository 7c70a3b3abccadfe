import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT, SITE } from './support/browser.js';
import { newTab, openOrigin, program, scratch } from './support/harness.js';

test('the package holds what it exports and needs nothing, and a server can import it', async () => {
  const manifest = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));
  const [{ files }] = JSON.parse(execFileSync('npm', ['pack', '--dry-run', '--json'], { cwd: ROOT }));
  const targets = Object.values(manifest.exports).flatMap((entry) =>
    typeof entry === 'string' ? entry.replace('*', 'de') : Object.values(entry),
  );
  assert.deepEqual(
    targets.filter((target) => !files.some(({ path }) => `./${path}` === target)),
    [],
  );
  assert.deepEqual([manifest.dependencies, Object.keys(manifest.scripts)], [undefined, ['prepare']]);
  for (const entry of ['tilefall', 'tilefall/2048', 'tilefall/blocks', 'tilefall/languages/ja'])
    await import(entry);
  program('export', scratch);
  const coaches = [`${ROOT}${manifest.exports['./tilefall-coach.js']}`, `${scratch}/tilefall-coach.js`].map(
    (file) => readFileSync(file),
  );
  assert.ok(coaches[0].equals(coaches[1]), 'npm and the program join the same coach');
});

test('each game has a script of its own, which defines it alone and stores beside the other', async () => {
  const page = await newTab();
  await openOrigin(page);
  const play = async (name) => {
    await page.addScriptTag({ path: `${SITE}/${name}.js` });
    return page.evaluate(async (name) => {
      const game = document.createElement(name);
      game.setAttribute('storage-key', 'both');
      await document.body.appendChild(game).ready;
      const { player } = await game.suggest();
      return [
        player,
        Boolean(customElements.get('tilefall-blocks')),
        Object.keys(localStorage).filter((key) => key.includes(':game:')).length,
      ];
    }, name);
  };
  assert.deepEqual(
    [await play('tilefall-2048'), await play('tilefall-blocks')],
    [
      ['quick', false, 1],
      ['quick', true, 2],
    ],
  );
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT } from './support/browser.js';

test('the package holds what it exports and needs nothing, and a server can import it', async () => {
  const manifest = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));
  const [{ files }] = JSON.parse(execFileSync('npm', ['pack', '--dry-run', '--json'], { cwd: ROOT }));
  const targets = Object.values(manifest.exports).flatMap((entry) =>
    typeof entry === 'string' ? entry : Object.values(entry),
  );
  assert.deepEqual(
    targets.filter((target) => !files.some(({ path }) => `./${path}` === target)),
    [],
  );
  assert.deepEqual([manifest.dependencies, manifest.scripts], [undefined, undefined]);
  await import('tilefall');
});

// Whole matches between Chromium and Firefox, or two profiles of Chromium, on a real server over plain HTTP.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { INSECURE_HOST, PAGE, ROOT, SCREENS } from './support/browser.js';
import { centre, keys, listed, newTab, press, program, scratch, swipe } from './support/harness.js';
import { ARROWS } from './support/merge.js';
import {
  addBots,
  background,
  openRoom,
  pressUntilResult,
  roundBegins,
  standings,
  startServer,
} from './support/rooms.js';

async function open(address, options) {
  const page = await newTab(options);
  await page.goto(address);
  return page;
}

async function rename(page, name) {
  await page.getByLabel('Your name').fill(name);
  await keys(page, 'Enter');
}

/** The tiles of each board, the player's own first. */
const boards = (page) =>
  page.locator('.seat').evaluateAll((seats) => seats.map((seat) => seat.querySelector('tbody').textContent));

const sees = (page, index, board) =>
  page.waitForFunction(
    ([index, board]) => document.querySelectorAll('.seat tbody')[index]?.textContent === board,
    [index, board],
  );

async function verified(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, `Save the replay of ${name}`),
  ]);
  const path = await download.path();
  return { ...JSON.parse(program('verify', '--json', path)), text: readFileSync(path, 'utf8') };
}

/** A way to a server that can be cut. */
async function cable(port) {
  const sockets = new Set();
  const state = { isCut: false };
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    if (state.isCut) for (const socket of [near, far]) socket.destroy();
    else near.pipe(far).pipe(near);
  });
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  const cut = (isCut) => {
    state.isCut = isCut;
    for (const socket of sockets) socket.destroy();
  };
  return { port: server.address().port, cut };
}

test('two players and a spectator play Versus over two rounds, with replays and a review', async () => {
  const { address } = await startServer();
  const host = await open(`${address}#friends`);
  assert.equal(await host.evaluate(() => isSecureContext), false);
  const link = await openRoom(host, 'versus');
  assert.match(link, /^http:\/\/tilefall\.test:\d+\/#room\/[0-9a-f]{24}$/);
  await host.waitForFunction(() => document.querySelector('.invitation img').naturalWidth > 0);
  await press(host, 'Copy link');
  await host.getByText('Copied.').waitFor();
  const [guest, spectator] = [await open(link, SCREENS.phone), await open(`${link}.`)];
  await rename(host, '<i>Ada</i>');
  await rename(guest, 'Sam');
  await press(spectator, 'Only watch');
  assert.ok(await guest.getByLabel('Game', { exact: true }).isDisabled());
  await press(host, 'I’m ready');
  await host.getByText('Waiting for Sam.').first().waitFor();
  await press(guest, 'I’m ready');

  await roundBegins(guest);
  await keys(host, 'ArrowLeft', 'x', 'Space');
  const middle = await centre(guest.locator('.own .well'));
  while (await guest.locator('.standings').isHidden()) await swipe(guest, middle, [0, 120], 60);
  const expected = ['1 <i>Ada</i> 0 rows sent 1 win', '2 Sam 0 rows sent 0 wins'];
  for (const page of [host, guest, spectator]) {
    await page.getByText('1 win', { exact: true }).last().waitFor();
    assert.deepEqual(await standings(page), expected);
  }
  assert.equal(await host.locator('.standings h3').textContent(), 'You won');
  assert.equal(await guest.locator('.standings h3').textContent(), '<i>Ada</i> won');
  const [won, lost] = [await verified(spectator, '<i>Ada</i>'), await verified(host, 'Sam')];
  assert.deepEqual(
    [won.result, won.match, lost.match],
    ['won', { players: 2, place: 1 }, { players: 2, place: 2 }],
  );
  assert.equal((await verified(guest, 'Sam')).text, lost.text);

  await press(guest, 'Review');
  await guest.locator('.told').waitFor();
  await press(host, 'Rematch');
  await host.getByText('Sam is reviewing the last round.').last().waitFor();
  await press(guest, 'Back');
  await guest.getByText('Everyone else is ready.').last().waitFor();
  await press(guest, 'Rematch');
  await roundBegins(host);
  await spectator.getByText('You are watching this round.').waitFor();
  await pressUntilResult(host, 'Space');
  await spectator.locator('.standings h3', { hasText: 'Sam won' }).waitFor();
  await host.locator('.standings li', { hasText: /Sam.*1 win$/ }).waitFor();
  await press(host, 'Room');
  await host.getByLabel('Game', { exact: true }).selectOption('tile128');
  await guest.locator('.standings', { hasText: /Next: Race to 128\..*I’m ready/ }).waitFor();
  await guest.goto(`${address}#progress`);
  assert.match(await (await listed(guest, 1)).innerText(), /Place 2 of 2\sVersus · /);
});

test('a race of 2048 between Chromium and Firefox has the same result in both', async (context) => {
  const { port } = await startServer();
  const host = await open(`http://127.0.0.1:${port}/#friends`);
  const link = await openRoom(host, 'tile128');
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX });
  context.after(() => firefox.close());
  const guest = await firefox.newPage();
  await guest.goto(link);
  await guest.locator('.lobby .primary:not([hidden])').click();
  await press(host, 'I’m ready');
  await roundBegins(host);
  await keys(host, ...ARROWS);
  while (await host.locator('.standings').isHidden())
    for (const key of ARROWS) await guest.keyboard.press(key);
  await guest.waitForFunction(() => document.querySelector('.standings')?.textContent.includes('1 win'));
  const lines = await guest.$$eval('.standings li', (all) =>
    all.map((line) => line.textContent.replace(/\s/g, '')),
  );
  assert.deepEqual(
    (await standings(host)).map((line) => line.replace(/\s/g, '')),
    lines,
  );
  // Keys in a circle may fill the board first.
  const { board, over, match } = await verified(host, 'Player 2');
  assert.deepEqual(
    [board.flat().includes(128), match.place],
    over && match.place === 2 ? [false, 2] : [true, 1],
  );
});

test('a player moves with no connection, rejoins after it and after a reload, and keeps the game if the server stops', async () => {
  const server = await startServer();
  const way = await cable(server.port);
  const host = await open(`${server.address}#friends`);
  const link = await openRoom(host, 'tile2048');
  const guest = await open(link.replace(server.port, way.port));
  for (const page of [host, guest]) await press(page, 'I’m ready');
  await roundBegins(guest);

  way.cut(true);
  await guest.locator('.own', { hasText: 'Reconnecting…' }).waitFor();
  await host.locator('.others', { hasText: 'Away' }).waitFor();
  const [start] = await boards(guest);
  await keys(guest, ...ARROWS, ...ARROWS);
  const [moved] = await boards(guest);
  assert.ok(moved !== start && (await boards(host))[1] === start);
  way.cut(false);
  await sees(host, 1, moved);

  await guest.reload();
  await sees(guest, 0, moved);
  await keys(guest, ...ARROWS);
  await sees(host, 1, (await boards(guest))[0]);

  await keys(host, ...ARROWS);
  const score = /(\d+) point/.exec(await host.locator('.own .player-name').innerText())[1];
  await host.clock.install();
  server.stop();
  while (await host.locator('.standings').isHidden()) await host.clock.runFor(1000);
  assert.match(
    await host.locator('.standings').innerText(),
    /among your past games.*server may have stopped/s,
  );
  await host.evaluate(() => location.assign('#progress'));
  assert.match(await (await listed(host, 1)).innerText(), new RegExp(`${score} points.*Match`, 's'));
});

test('a round that ends while a player is away is among their games when they come back', async () => {
  const host = await open(`${(await startServer()).address}#friends`);
  const link = await openRoom(host, 'versus');
  const guest = await open(link);
  for (const page of [host, guest]) await press(page, 'I’m ready');
  await roundBegins(guest);
  await keys(guest, 'Space');
  await guest.goto('about:blank');
  await host.getByRole('heading', { name: 'You won' }).waitFor();
  await guest.goBack();
  await guest.getByRole('heading', { name: 'Player 1 won' }).waitFor();
  await guest.evaluate(() => location.assign('#progress'));
  assert.match(await (await listed(guest, 1)).innerText(), /Place 2 of 2/);
});

test('a player who leaves loses at once, and a bot plays on', async () => {
  const { address } = await startServer();
  const host = await open(`${address}#friends`);
  const guest = await open(await openRoom(host, 'versus'));
  await host.locator('.lobby .members li').nth(1).waitFor();
  await addBots(host, 10);
  for (const page of [host, guest]) await press(page, 'I’m ready');
  await roundBegins(host);
  await press(guest, 'Back');
  await press(guest, 'Play on');
  await guest.locator('.own .keys:focus').waitFor({ state: 'attached' });
  await press(guest, 'Back');
  await press(guest, 'Leave');
  await host.locator('.others', { hasText: 'Left' }).waitFor();
  await host.locator('.own [role=meter]:not([aria-valuenow="0"])').waitFor();
  await pressUntilResult(host, 'Space');
  assert.match((await standings(host)).join('\n'), /^1 Bot 10 [1-9].*\n2 Player 1 .*\n3 Player 2 Left/);
});

test('bots of one level have names of their own, and a player below a tie is told their place', async () => {
  const host = await open(`${(await startServer()).address}#friends`);
  await openRoom(host, 'versus');
  await addBots(host, 1, 1);
  await host.getByText('Hard drop').first().waitFor();
  await press(host, 'I’m ready');
  await roundBegins(host);
  await pressUntilResult(host, 'Space');
  assert.match((await standings(host)).join('\n'), /^1 Bot 1 0 .*\n1 Bot 1 \(2\) .*\n3 Player 1 /);
  assert.equal(await host.locator('.standings h3').textContent(), 'Place 3 of 3');
});

test('with no server the page says how to start a room, and a wrong link says that its room is not there', async () => {
  const file = await open(`${PAGE}#friends`);
  await file.getByText('tilefall web --share').waitFor();
  const { address } = await startServer();
  for (const name of ['a'.repeat(24), 'cut'])
    await (await open(`${address}#room/${name}`)).getByText('This room has closed').first().waitFor();
});

test('the manual’s proxy spreads rooms over two servers, behind TLS', {
  skip: !process.env.CADDY,
}, async () => {
  const servers = [await startServer(), await startServer()];
  const free = createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const site = `${INSECURE_HOST}:${free.address().port}`;
  await once(free.close(), 'close');
  const [, printed] = /```caddyfile\n(.*?)```/s.exec(readFileSync(`${ROOT}docs/hosting.md`, 'utf8'));
  const local =
    '{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n';
  const filled = printed
    .replace('play.example.org', site)
    .replace(/:204([89])/g, (_, digit) => `:${servers[digit - 8].port}`);
  writeFileSync(join(scratch, 'Caddyfile'), local + filled);
  const env = { HOME: scratch, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch };
  const caddy = background(process.env.CADDY, ['run'], { cwd: scratch, env });
  for await (const line of caddy.stderr.iterator({ destroyOnReturn: false }))
    if (String(line).includes('certificate obtained')) break;
  caddy.stderr.resume();

  const [host, guest] = [
    await newTab({ ignoreHTTPSErrors: true }),
    await newTab({ ignoreHTTPSErrors: true }),
  ];
  await host.goto(`https://${site}/#friends`);
  await guest.goto(await openRoom(host, 'versus'));
  for (const page of [host, guest]) await press(page, 'I’m ready');
  await roundBegins(host);
  await pressUntilResult(host, 'Space');
  await guest.getByRole('heading', { name: 'You won' }).waitFor();

  // Each room is opened through the proxy, and then looked for there and on each server.
  const find = (names) =>
    Promise.all(
      names.map(([url, opens]) => {
        const socket = new WebSocket(url);
        const join = { version: 1, key: '1'.repeat(24), name: '', opens };
        socket.onopen = () => socket.send(JSON.stringify({ join }));
        return new Promise((resolve) =>
          socket.addEventListener('message', ({ data }) => resolve(!data.includes('no-room'))),
        );
      }),
    );
  const rooms = Array.from({ length: 16 }, (_, index) => `rooms/${String(index).padStart(24, 'f')}`);
  for (const opens of ['versus', null])
    assert.ok(
      (
        await host.evaluate(
          find,
          rooms.map((room) => [`wss://${site}/${room}`, opens]),
        )
      ).every(Boolean),
    );
  const counts = [];
  for (const { address } of servers) {
    await guest.goto(`${address}rooms`);
    const found = await guest.evaluate(
      find,
      rooms.map((room) => [address.replace('http', 'ws') + room]),
    );
    counts.push(found.filter(Boolean).length);
  }
  assert.ok(counts[0] + counts[1] === 16 && counts.every(Boolean), `${counts}`);
});

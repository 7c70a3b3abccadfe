import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.js';
import { keys, openHost, openPage, press, said, state } from './support/harness.js';
import { cycle, NEARLY_LOST, painted } from './support/merge.js';

const TABLE = '2,0,0,2/4,2,0,0/8,16,4,2/64,32,8,4';

test('suggest gives the figures of the table, at the depth that is set', async () => {
  const page = await openHost(`<tilefall-2048 board="${TABLE}"></tilefall-2048>`);
  for (const [depth, values, leaves] of [
    [2, '8.5037 1.9817 9.4318 9.6019', 1660],
    [3, '11.1562 5.1018 11.1691 12.1200', 66_350],
  ]) {
    const advice = await page.evaluate((depth) => game.setAttribute('depth', depth) ?? game.suggest(), depth);
    assert.deepEqual(
      [
        advice.best,
        Object.values(advice.values)
          .map((value) => value.toFixed(4))
          .join(' '),
        advice.leaves,
      ],
      ['down', values, leaves],
    );
  }
  const stuck = await page.evaluate(() => game.setAttribute('board', '2 4 / 4 2') ?? game.suggest());
  assert.deepEqual([stuck.best, stuck.values.left], [null, null]);
});

test('a long search lets frames and moves through, and answers for the board as it then is', async () => {
  const page = await openHost('<tilefall-2048 size="8" seed="1"></tilefall-2048>');
  const [turns, advice, fresh] = await page.evaluate(async () => {
    let [turns, advice] = [0];
    game.suggest().then((answer) => Object.assign(window, { answer }));
    for (; !window.answer; turns++) {
      await new Promise((resolve) => setTimeout(resolve));
      if (turns === 2) game.move('left');
    }
    advice = answer;
    game.load(game.exportReplay());
    return [turns, advice, await game.suggest()];
  });
  assert.ok(turns > 5);
  assert.deepEqual(advice, fresh);
});

test('without a coach, the hint button shows bars, a preview and an arrow, is said, and marks the game as assisted', async () => {
  const page = await openHost('<main><h1>Host</h1><tilefall-2048 seed="7"></tilefall-2048></main>');
  await page.evaluate(() => game.focus());
  await cycle(page, 12);
  await press(page, 'Hint');
  await assertAccessible(page, 'a hint');
  const [, direction] = /^Hint: (\w+)\./.exec(await said(page));
  assert.ok(await page.locator(`[part=arrow].${direction.toLowerCase()}`).isVisible());
  assert.equal(
    await page.locator('[part=advice] .best').getAttribute('class'),
    `${direction.toLowerCase()} best`,
  );
  assert.ok((await page.locator('.preview .tile').count()) > 2);
  assert.ok((await state(page)).assisted);
});

test('autoplay plays, changes speed, pauses, and stops when the player moves', async () => {
  const page = await openHost(`<tilefall-2048 seed="1" board="${TABLE}"></tilefall-2048>`, { clock: true });
  const movesIn = async (milliseconds) => {
    const before = (await state(page)).moves;
    await page.clock.runFor(milliseconds);
    return (await state(page)).moves - before;
  };
  await press(page, 'Autoplay');
  assert.equal(await movesIn(2350), 4);
  await press(page, 'Autoplay speed: 1×');
  assert.ok((await movesIn(2200)) >= 7);
  await press(page, 'Pause');
  assert.deepEqual([await movesIn(2000), await page.getByRole('button', { name: 'Resume' }).count()], [0, 1]);
  await keys(page, 'p', 'ArrowUp');
  assert.equal(await movesIn(2000), 0);
});

test('a stuck board collapses, and comes back to be seen and undone', async () => {
  const page = await openPage(NEARLY_LOST, { clock: true });
  await keys(page, 'ArrowLeft');
  await page.clock.runFor(2000);
  assert.deepEqual((await painted(page))[0], [0, 0, 0, 0]);
  await page.clock.runFor(2000);
  assert.deepEqual(await painted(page), (await state(page)).board);
  await keys(page, 'u');
  assert.equal((await state(page)).over, false);
});

test('a hero starts again after its moves, and a returning visitor gets their own game instead', async () => {
  const body =
    '<tilefall-2048 autoplay="hero" hero-moves="2" autoplay-speed="8" speed="4" storage-key="a"></tilefall-2048>';
  const page = await openHost(body);
  await page.waitForFunction(() => /1,2,0,1/.test(events.map(({ detail }) => detail.moves).join()));
  await page.evaluate(() => game.focus());
  await cycle(page, 4);
  const played = await state(page);
  await page.reload();
  const resumed = await page.evaluate(async () => {
    const game = document.querySelector('tilefall-2048');
    await game.ready;
    return game.state;
  });
  assert.deepEqual(resumed, played);
});

test('under reduced motion, Autoplay stays and says why it does nothing', async () => {
  const page = await openPage('', { reducedMotion: 'reduce', clock: true });
  await press(page, 'Autoplay');
  await page.clock.runFor(2000);
  assert.match(await page.locator('[part=notices]').innerText(), /asks for reduced motion/);
  const { moves, assisted } = await state(page);
  assert.deepEqual([moves, assisted], [0, false]);
});

// The figures of the elements on someone else's page.
import { SITE } from '../tests/support/browser.js';
import { pause } from './latency.js';
import { heldMemory, watchWasm } from './memory.js';
import { report } from './report.js';

async function host(browser, body) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.evaluate(watchWasm);
  await page.setContent(`<body style="margin:0;display:flex;flex-wrap:wrap">${body}`);
  await page.addScriptTag({ path: `${SITE}/tilefall.js` });
  return page;
}

async function tenHeroes(browser, name, tags) {
  const hero = (_, index) => {
    const tag = tags[index % tags.length];
    return `<${tag} autoplay="hero" style="width:480px;height:300px"></${tag}>`;
  };
  const page = await host(browser, Array.from({ length: 10 }, hero).join(''));
  await pause(0, 3000);
  const { frames, busy } = await framesFor(page, 20);
  report(
    `Ten heroes, ${name}`,
    `${frames.toFixed(1)} frames a second, main thread ${Math.round(busy * 100)}% busy`,
  );
  await page.close();
}

async function framesFor(page, seconds) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await worked();
  const frames = await page.evaluate(async (milliseconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    let count = 0;
    for (const began = await frame(); (await frame()) - began < milliseconds; ) count++;
    return count;
  }, seconds * 1000);
  return { frames: frames / seconds, busy: ((await worked()) - before) / seconds };
}

async function mounts(browser) {
  const page = await host(browser, '');
  const marks = [];
  for (let round = 0; round < 11; round++) {
    await page.evaluate(async () => {
      for (let index = 0; index < 100; index++) {
        const game = document.createElement(index % 2 ? 'tilefall-2048' : 'tilefall-blocks');
        game.setAttribute('autoplay', index % 4 < 2 ? 'hero' : 'off');
        await document.body.appendChild(game).ready;
        await new Promise(requestAnimationFrame);
        game.remove();
      }
    });
    marks.push(await heldMemory(page));
  }
  const change = (part, unit = 1) =>
    [1, 5, 10].map((round) => Math.round((marks[round][part] - marks[0][part]) / unit)).join(', ');
  report('Growth over 100, 500, 1,000 mounts: script heap', `${change('heap', 1000)} KB`);
  report('The same: wasm memory', `${change('wasm', 1000)} KB`);
  report('The same: nodes; listeners', `${change('nodes')}; ${change('listeners')}`);
  await page.close();
}

export async function measureEmbedding(browser) {
  await tenHeroes(browser, 'five of each', ['tilefall-2048', 'tilefall-blocks']);
  await tenHeroes(browser, 'all 2048', ['tilefall-2048']);
  await mounts(browser);
}

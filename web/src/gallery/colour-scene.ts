import { tileColours, tileLabel } from '../engine.js';
import { h, hex } from '../shell/dom.js';
import { FrameLoop } from '../shell/frames.js';
import { BACK, FORWARD, iconButton } from '../shell/icons.js';
import { type Scene, THEME } from './panel.js';

const STEPS = 17;
const SETTLED = 1;
/** In ems: a little more than a bold digit of any usual font. */
const DIGIT_WIDTH = 0.68;

/** Halfway between two colours, as a plain average of their channels would have it. */
const averaged = (a: number, b: number): number => ((a & 0xfefefe) >> 1) + ((b & 0xfefefe) >> 1);

export const colours: Scene = {
  title: 'Colour by step, digits that fit',
  text: 'Every other doubling has an anchor colour, and those between are blended in Oklab, so that they look halfway too. Use the arrows, and watch the number shrink to fit.',
  attributes: { theme: 'auto' },
  controls: [THEME],
  build(stage, settings) {
    const tile = h('div', { class: 'swatch' });
    const bands = ['Oklab', 'sRGB'].map(() => Array.from({ length: STEPS }, () => h('i')));
    let [was, step, changedAt] = [11, 11, -Infinity];
    let steered = false;
    const frames = new FrameLoop((now) => {
      const seconds = settings.still ? SETTLED : Math.min((now - changedAt) / 1000, SETTLED);
      const [fill = 0, ink = 0] = tileColours(settings, was, step, seconds);
      Object.assign(tile.style, { background: hex(fill), color: hex(ink) });
      return seconds < SETTLED / 2;
    });
    const go = (to: number): void => {
      [was, step, changedAt] = [step, Math.min(Math.max(to, 1), STEPS), performance.now()];
      const { text, size } = tileLabel(step, 100, DIGIT_WIDTH);
      tile.textContent = text;
      tile.style.setProperty('--type', String(size));
      for (const band of bands)
        for (const [index, cell] of band.entries()) cell.classList.toggle('now', index + 1 === step);
      frames.wake();
    };
    const steer = (by: number): void => {
      steered = true;
      tile.setAttribute('role', 'status');
      go(step + by);
    };
    const arrows = [
      iconButton(BACK, 'Halve the tile', () => steer(-1)),
      tile,
      iconButton(FORWARD, 'Double the tile', () => steer(1)),
    ];
    const band = (name: string, index: number): HTMLElement =>
      h('div', { class: 'band' }, h('span', {}, name), ...(bands[index] ?? []));
    stage.classList.add('stacked');
    stage.append(
      h('div', { class: 'stepper' }, ...arrows),
      h('div', { class: 'bands' }, ...['Oklab', 'sRGB'].map(band)),
    );
    stage.addEventListener('keydown', (event) => {
      const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      steer(by);
    });

    const restyle = (): void => {
      const fill = (at: number): number => tileColours(settings, at, at, SETTLED)[0] ?? 0;
      for (let at = 1; at <= STEPS; at++) {
        const plain = at % 2 ? fill(at) : averaged(fill(at - 1), fill(at + 1));
        for (const [index, colour] of [fill(at), plain].entries())
          bands[index]?.[at - 1]?.style.setProperty('background', hex(colour));
      }
      frames.wake();
    };
    function* script(): Generator<number> {
      for (go(step); ; ) {
        yield 900;
        // After an arrow, the tile stays a while where it was put.
        if (steered) {
          steered = false;
          yield 4000;
        }
        if (steered) continue;
        tile.removeAttribute('role');
        go((step % STEPS) + 1);
      }
    }
    return { script: script(), restyle };
  },
};

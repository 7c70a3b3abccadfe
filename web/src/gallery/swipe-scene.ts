import { h } from '../base/dom.js';
import { judgeSwipe } from '../base/engine.js';
import { say } from '../base/words.js';
import type { Scene } from './panel.js';

/** Degrees anticlockwise from the right, pixels and milliseconds; and where it starts, in per cent. */
const SWIPES = [
  [8, 110, 140, 6, 24],
  [52, 90, 130, 42, 36],
  [90, 16, 140, 82, 22],
  [180, 18, 30, 20, 66],
  [228, 80, 120, 54, 50],
  [275, 70, 130, 74, 48],
] as const;

export const swipes: Scene = {
  title: 'swipesTitle',
  text: 'swipesText',
  attributes: { 'swipe-distance': '24' },
  controls: [
    { name: 'swipe-distance', label: 'controlDistance', min: 8, max: 120, step: 2, unit: ' px' },
    { name: 'diagonal-margin', label: 'controlDiagonal', min: 0, max: 30, step: 1, unit: '°' },
    { name: 'flick-distance', label: 'controlFlick', min: 2, max: 40, step: 2, unit: ' px' },
    { name: 'flick-speed', label: 'controlFlickAt', min: 50, max: 1500, step: 50, unit: ' px/s' },
  ],
  build(stage, options) {
    const judges = new Map<HTMLElement, () => void>();
    const draw = (
      node: HTMLElement,
      [x, y]: string[],
      dx: number,
      dy: number,
      milliseconds: number,
    ): void => {
      const [length, angle] = [Math.hypot(dx, dy), (Math.atan2(-dy, dx) * 180) / Math.PI];
      const [trail, verdict] = [h('i'), h('b')];
      const facts = `${Math.round((angle + 360) % 360)}° · ${Math.round(length)} px · ${Math.round(milliseconds)} ms`;
      const label = h('p', {}, verdict, h('span', {}, facts));
      Object.assign(node.style, { left: x, top: y });
      Object.assign(trail.style, {
        width: `${length}px`,
        rotate: `${-angle}deg`,
        animationDuration: `${milliseconds}ms`,
      });
      Object.assign(label.style, { left: `${dx / 2}px`, top: `${Math.max(dy, 0) + 10}px` });
      node.replaceChildren(trail, label);
      const judge = (): void => {
        const said = judgeSwipe(options, dx, dy, milliseconds);
        const direction = 'direction' in said ? said.direction : '';
        verdict.textContent = say('swipeVerdict', { kind: said.kind, direction });
        node.classList.toggle('passed', direction !== '');
      };
      judges.set(node, judge);
      judge();
    };
    const [own, ...shown] = Array.from({ length: SWIPES.length + 1 }, () =>
      stage.appendChild(h('div', { class: 'swipe' })),
    );
    const drawShown = SWIPES.map(([degrees, pixels, milliseconds, x, y], index) => (): void => {
      const radians = (degrees * Math.PI) / 180;
      draw(
        shown[index] as HTMLElement,
        [`${x}%`, `${y}%`],
        pixels * Math.cos(radians),
        -pixels * Math.sin(radians),
        milliseconds,
      );
    });

    let start: PointerEvent | undefined;
    stage.classList.add('drawable');
    stage.addEventListener('pointerdown', (event) => {
      start = event.target === stage ? event : undefined;
    });
    stage.addEventListener('pointerup', (end) => {
      if (!start || !own) return;
      own.classList.add('own');
      const from = [`${start.offsetX}px`, `${start.offsetY}px`];
      draw(
        own,
        from,
        end.clientX - start.clientX,
        end.clientY - start.clientY,
        end.timeStamp - start.timeStamp,
      );
      start = undefined;
    });

    function* script(): Generator<number> {
      for (const redraw of drawShown) redraw();
      for (;;) {
        for (const [index, redraw] of drawShown.entries()) {
          yield 1000;
          redraw();
          for (const node of shown) node.classList.toggle('latest', node === shown[index]);
        }
      }
    }
    const restyle = (): void => {
      for (const judge of judges.values()) judge();
    };
    return { script: script(), restyle };
  },
};

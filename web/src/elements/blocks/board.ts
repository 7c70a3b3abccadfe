// The field with its previews and hold: sizes them, and paints them once a frame while anything moves.

import { h, hex } from '../../base/dom.js';
import { type BlocksOutcome, blockFills, type Options } from '../../base/engine.js';
import { FrameLoop } from '../../base/frames.js';
import type { Words } from '../../base/words.js';
import { CuePlayer, countDown, FADE } from '../shared/cue.js';
import { Brush, KINDS, type Palette } from './brush.js';
import type { BoardFacts, Source } from './source.js';
import { Tray } from './tray.js';
import { Well } from './well.js';

export class Board {
  readonly well = new Well();
  readonly next: Tray;
  readonly hold: Tray;
  /** Runs at the start of each frame, with the frame's own timestamp. */
  beforePaint: (began: number) => void = () => undefined;
  /** What is painted of the source. */
  sceneOf = (source: Source, now: number): Float32Array => source.scene(now);
  readonly #cues = new CuePlayer();
  readonly #frames = new FrameLoop((now, began) => this.#paint(now, began));
  /** CSS makes it as wide as a cell of the field, and as high as one of a tray. */
  readonly #ruler = this.well.node.appendChild(h('div', { class: 'ruler' }));
  readonly #resizes = new ResizeObserver(([entry]) => {
    if (!entry?.contentRect.width) return;
    this.#room = entry.contentRect;
    this.#draw(performance.now());
  });
  /** The node whose --rows and --columns size the field. */
  readonly #sized: HTMLElement;
  readonly #words: Words;
  #shown: { source: Source; facts: BoardFacts } | undefined;
  #palette: Palette | undefined;
  #room: DOMRectReadOnly | undefined;
  #fitted = '';
  #trayBrush: Brush | undefined;
  #traysStale = false;
  #attached = false;

  constructor(sized: HTMLElement, words: Words) {
    this.#sized = sized;
    this.#words = words;
    this.next = new Tray(words.node('next'));
    this.hold = new Tray(words.node('hold'));
  }

  /** In CSS pixels. It is measured, as the field may just have taken the card's room. */
  get cellSize(): number {
    return this.#ruler.getBoundingClientRect().width;
  }

  attach(signal: AbortSignal): void {
    this.#attached = true;
    this.#resizes.observe(this.#ruler);
    // Zooming, or moving to another screen, can change the pixel density alone.
    addEventListener('resize', () => this.wake(), { signal });
    this.wake();
    signal.addEventListener('abort', () => {
      this.#attached = false;
      this.#resizes.disconnect();
      this.#frames.stop();
      this.#cues.clear();
    });
  }

  restyle(options: Options): void {
    const strength = options.theme === 'high-contrast' ? 'bold' : 'faint';
    this.#palette = {
      colours: [...blockFills(options)].map(hex),
      marks: options.get('marks') === 'on' ? strength : 'off',
    };
    this.well.node.classList.toggle('gridless', options.get('grid') === 'off');
    this.#cues.still = options.still;
    this.#fitted = '';
    this.wake();
  }

  show(source: Source, facts: BoardFacts): void {
    const [columns, rows] = sizeOf(facts);
    if (!this.#shown || `${sizeOf(this.#shown.facts)}` !== `${[columns, rows]}`) {
      this.#sized.style.setProperty('--columns', String(columns));
      this.#sized.style.setProperty('--rows', String(rows));
    }
    if (facts.countdown !== (this.#shown?.facts.countdown ?? 0))
      countDown(this.#cues, this.well.node, 'countdown', facts.countdown);
    this.next.node.toggleAttribute('hidden', facts.previews === 0);
    this.hold.node.toggleAttribute('hidden', !facts.offered.includes('hold'));
    this.#shown = { source, facts };
    this.#traysStale = true;
    this.wake();
  }

  clearCallouts(): void {
    this.#cues.clear();
  }

  /** Names a clear, the larger the rarer it is. */
  callOut({
    headline,
    details,
    sound,
  }: Pick<BlocksOutcome, 'headline' | 'details'> & { sound?: string }): void {
    if (!headline) return;
    const pop = { ...FADE, scale: [0.7, 1, 1, 1] };
    this.#cues.play(this.well.node, 'callout', pop, { duration: 1300 }, h('b', {}, headline), details);
    if (sound) this.well.node.lastElementChild?.classList.add(sound);
  }

  wake(): void {
    if (this.#attached) this.#frames.wake();
  }

  #paint(now: number, began: number): boolean {
    this.beforePaint(began);
    return this.#draw(now) && this.#attached;
  }

  #draw(now: number): boolean {
    if (!this.#shown) return false;
    const { source, facts } = this.#shown;
    this.#fit(facts);
    const scene = this.sceneOf(source, now);
    this.well.paint(scene);
    if (this.#traysStale && this.#trayBrush) {
      const { hidden, queue, hold, previews } = facts;
      const none = this.#words.get(hidden ? 'hidden' : 'empty');
      this.next.paint(source, this.#trayBrush, hidden ? [] : queue.slice(0, previews), previews, none);
      this.hold.paint(source, this.#trayBrush, hold && !hidden ? [hold] : [], 1, none);
      this.#traysStale = false;
    }
    return scene[0] === 1;
  }

  #fit(facts: BoardFacts): void {
    if (!this.#room || !this.#palette) return;
    const whole = (length: number): number => Math.max(Math.floor(length * devicePixelRatio), 2);
    const [cell, trayCell] = [whole(this.#room.width), whole(this.#room.height)];
    const fitted = `${sizeOf(facts)} ${cell} ${trayCell} ${devicePixelRatio}`;
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    const style = getComputedStyle(this.well.node);
    const colours = this.#palette.colours.map(
      (own, block) =>
        style.getPropertyValue(`--tilefall-block-${KINDS[block]?.toLowerCase() ?? 'garbage'}`) || own,
    );
    const palette = { ...this.#palette, colours };
    this.well.fit(...sizeOf(facts), cell, palette);
    this.#trayBrush = new Brush(palette, trayCell);
    this.#traysStale = true;
  }
}

function sizeOf({ field }: BoardFacts): [columns: number, rows: number] {
  return [field[0]?.length ?? 0, field.length];
}

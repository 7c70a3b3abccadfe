// The board: a real table for assistive technology, under the moving tiles.
import type { MergeSession } from '../engine.js';
import { h, setChildren, setText } from '../shell/dom.js';
import { FrameLoop } from '../shell/frames.js';
import type { Words } from '../shell/words.js';
import { Tiles } from './tiles.js';

export class Board {
  readonly #body = h('tbody');
  readonly #caption = h('caption', { class: 'unseen' });
  readonly #tiles = new Tiles();
  readonly node = h(
    'div',
    { class: 'board', part: 'board' },
    h('table', {}, this.#caption, this.#body),
    this.#tiles.node,
  );
  readonly #frames = new FrameLoop((now) => this.#paint(now));
  /** The node whose --rows and --columns size the board. */
  readonly #sized: HTMLElement;
  readonly #words: Words;
  #session: MergeSession | undefined;
  #cells: HTMLElement[] = [];
  #shape = '';
  #attached = false;
  readonly #resizes = new ResizeObserver(([entry]) => {
    if (entry?.contentRect.width) this.#tiles.fit(entry.contentRect.width);
  });
  readonly #ruler = this.node.appendChild(h('div', { class: 'ruler' }));

  constructor(sized: HTMLElement, words: Words) {
    this.#sized = sized;
    this.#words = words;
    this.#caption.append(words.node('mergeTable'));
  }

  attach(signal: AbortSignal): void {
    this.#attached = true;
    this.#resizes.observe(this.#ruler);
    this.#frames.wake();
    signal.addEventListener('abort', () => {
      this.#attached = false;
      this.#resizes.disconnect();
      this.#frames.stop();
    });
  }

  /** Updates the table at once, and the tiles from the next frame on. */
  show(session: MergeSession): void {
    this.#session = session;
    this.#layOut(session.rows, session.columns);
    const { reading } = session;
    const empty = this.#words.get('empty');
    session.values().forEach((value, index) => {
      const cell = this.#cells[index];
      if (!cell?.firstChild) return;
      setText(cell.firstChild, value ? String(value) : empty);
      cell.classList.toggle('reading', index === reading);
    });
    if (this.#attached) this.#frames.wake();
  }

  #layOut(rows: number, columns: number): void {
    const shape = `${rows}x${columns}`;
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.#sized.style.setProperty('--rows', String(rows));
    this.#sized.style.setProperty('--columns', String(columns));
    this.#cells = Array.from({ length: rows * columns }, () => h('td', { part: 'cell' }, h('span')));
    const row = (_: unknown, index: number): HTMLElement =>
      h('tr', {}, ...this.#cells.slice(index * columns, (index + 1) * columns));
    setChildren(this.#body, ...Array.from({ length: rows }, row));
  }

  #paint(now: number): boolean {
    if (!this.#session) return false;
    const scene = this.#session.scene(now);
    const [moving, x = 0, y = 0] = scene;
    this.#tiles.paint(scene);
    this.#tiles.node.style.translate = x || y ? `calc(var(--cell) * ${x}) calc(var(--cell) * ${y})` : '';
    return moving === 1;
  }
}

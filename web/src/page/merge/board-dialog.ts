// Enter a board: paste one in any form, or tap its cells. The cells always show how the text was read.
import { button, h, hex, setChildren } from '../../base/dom.js';
import {
  mergeSides,
  type Options,
  type Route,
  readBoard,
  routeOfBoard,
  tileColours,
} from '../../base/engine.js';
import { sentenceOf } from '../../base/format.js';
import { say } from '../../base/words.js';
import { openDialog } from '../shared/dialog.js';
import { numbered, row, select } from '../shared/fields.js';

const TILES = Array.from({ length: 17 }, (_, index) => 2 ** (index + 1));

/** It keeps its board, so that the next position of a game elsewhere is a small change. */
export class BoardEntry {
  readonly #text = h('textarea', {
    rows: 3,
    spellcheck: 'false',
    id: 'board-text',
    placeholder: '2 0 0 2 / 4 2 0 0 / …',
  });
  readonly #remarks = h('p', { class: 'note', role: 'status' });
  readonly #error = h('p', { class: 'error', role: 'alert' });
  readonly #cells = h('div', { class: 'entered', role: 'group', 'aria-label': say('boardAsRead') });
  readonly #sides = [say('rows'), say('columns')].map((name) =>
    select({ 'aria-label': name }, numbered(mergeSides()), ''),
  );
  readonly #options: Options;
  readonly #play: (route: Route, advises: boolean) => void;
  readonly #closed: () => void;
  /** NaN for a cell that could not be read. */
  #rows: number[][] = [];
  /** The text has no shape that the cells could show, so they must not overwrite it. */
  #isShapeless = false;

  constructor(options: Options, play: (route: Route, advises: boolean) => void, closed: () => void) {
    this.#options = options;
    this.#play = play;
    this.#closed = closed;
    this.#text.addEventListener('input', () => this.#read());
    for (const side of this.#sides) side.addEventListener('change', () => this.#resize());
  }

  /** An empty editor takes the size of `current`. */
  open(current: number[][]): void {
    if (!this.#text.value.trim()) this.#rows = current.map((values) => values.map(() => 0));
    this.#show();
    const play = (advises: boolean) => (): void => {
      const route = this.#route();
      if (!route) return;
      dialog.close();
      this.#play(route, advises);
    };
    const clear = (): void => {
      this.#text.value = '';
      this.#read();
    };
    const actions = [
      button({ class: 'plain' }, clear, say('clear')),
      button({}, play(false), say('playIt')),
      button({ class: 'primary' }, play(true), say('getHint')),
    ];
    const dialog = openDialog(
      say('enterBoard'),
      this.#closed,
      h('label', { for: 'board-text' }, say('pasteBoard')),
      this.#text,
      row(h('span', {}, say('tapCells')), this.#sides[0], '×', this.#sides[1]),
      this.#cells,
      h(
        'div',
        { class: 'side pinned' },
        this.#remarks,
        this.#error,
        h('div', { class: 'actions' }, ...actions),
      ),
    );
  }

  #route(): Route | undefined {
    if (this.#error.textContent) return undefined;
    if (this.#rows.flat().some(Boolean)) return routeOfBoard(this.#text.value, this.#options);
    this.#error.textContent = say('noTileYet');
    return undefined;
  }

  #read(): void {
    const isBlank = !this.#text.value.trim();
    const { rows, faults, notes, error } = readBoard(this.#text.value, this.#options);
    const marked = rows.map((values, y) =>
      values.map((value, x) => (faults.includes(y * values.length + x) ? NaN : value)),
    );
    this.#isShapeless = rows.length === 0 && !isBlank;
    this.#rows = rows.length > 0 ? marked : this.#rows.map((values) => values.map(() => 0));
    this.#remarks.textContent = error ? '' : notes.join(' ');
    this.#error.textContent = error && !isBlank ? sentenceOf(error) : '';
    this.#show();
  }

  /** After a change to the cells, the text follows them. */
  #write(): void {
    this.#text.value = this.#rows.map((values) => values.join(' ').replaceAll('NaN', '?')).join(' / ');
    this.#remarks.textContent = '';
    const { error } = readBoard(this.#text.value, this.#options);
    this.#error.textContent = error ? sentenceOf(error) : '';
  }

  #resize(): void {
    const [height = 0, width = 0] = this.#sides.map((side) => Number(side.value));
    this.#rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => this.#rows[y]?.[x] ?? 0),
    );
    this.#write();
    this.#show();
  }

  #show(): void {
    const columns = this.#rows[0]?.length ?? 0;
    setChildren(
      this.#cells,
      ...this.#rows.flatMap((values, y) => values.map((_, x) => this.#cell(values, y, x))),
    );
    this.#cells.style.setProperty('--columns', String(columns));
    this.#cells.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    for (const [index, side] of this.#sides.entries())
      side.value = String(index ? columns : this.#rows.length);
    for (const control of [...this.#sides, ...this.#cells.children])
      control.toggleAttribute('disabled', this.#isShapeless);
  }

  #cell(values: number[], y: number, x: number): HTMLElement {
    const label = (value = 0): string => (Number.isNaN(value) ? '?' : String(value || '·'));
    const choices = Object.fromEntries([0, ...TILES, values[x]].map((value) => [value, label(value)]));
    const node = select(
      { 'aria-label': say('cellAt', { row: y + 1, column: x + 1 }) },
      choices,
      String(values[x]),
    );
    node.firstElementChild?.setAttribute('aria-label', say('empty'));
    const paint = (): void => {
      const exponent = Math.log2(Number(node.value));
      const [background = '', color = ''] =
        exponent > 0 ? [...tileColours(this.#options, exponent, exponent, 1)].map(hex) : [];
      const width = Math.min(60, (Math.min(innerWidth, 360) - 100) / values.length);
      Object.assign(node.style, {
        background,
        color,
        fontSize: `${Math.min(18, (width * 1.4) / node.value.length)}px`,
      });
      node.setAttribute('aria-invalid', String(Number.isNaN(values[x])));
    };
    node.addEventListener('change', () => {
      values[x] = Number(node.value);
      paint();
      this.#write();
    });
    paint();
    return node;
  }
}

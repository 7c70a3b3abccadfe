// Enter a board: one tap of the keypad for each cell in turn, a screenshot, or text in any form. The cells always show
// how that was read.
import { ImagePlus } from 'lucide';
import { button, type Child, h, setChildren, setText } from '../../base/dom.js';
import { mergeSides, type Options, type Route, readBoard, routeOfBoard } from '../../base/engine.js';
import { sentenceOf } from '../../base/format.js';
import { labelledButton } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { chip } from '../../elements/merge/chip.js';
import { filePicker } from '../shared/file-picker.js';
import { errorLine, numbered, select } from '../shared/parts.js';
import { screen, titleBar } from '../shared/screen.js';
import { type ReadPicture, readPicture } from './screenshot.js';

const KEYPAD = [0, ...Array.from({ length: 17 }, (_, index) => 2 ** (index + 1))];

/** It keeps its board, so that the next position of a game elsewhere is a small change. */
export class BoardEditor {
  readonly #text = h('textarea', {
    rows: 2,
    spellcheck: 'false',
    id: 'board-text',
    dir: 'ltr',
    placeholder: '2 0 0 2 / 4 2 0 0 / …',
  });
  readonly #remarks = h('p', { class: 'note', role: 'status' });
  readonly #error = errorLine();
  readonly #cells = h('div', { class: 'entered', role: 'group', 'aria-label': say('boardAsRead') });
  readonly #keypad = h('fieldset', { class: 'keypad', 'aria-label': say('keypad') });
  readonly #cursorPlace = h('p', { class: 'unseen', 'aria-live': 'polite' });
  readonly #boards = h('div', { class: 'editor-board' });
  readonly #help = h('p', { class: 'note keypad-help', 'aria-live': 'polite' });
  readonly #sides = [say('rows'), say('columns')].map((name) =>
    select({ 'aria-label': name }, numbered(mergeSides()), ''),
  );
  readonly #options: Options;
  readonly #play: (route: Route, advises: boolean) => void;
  /** NaN for a cell that could not be read. */
  #rows: number[][] = [];
  /** The index of the cell that the keypad fills next. */
  #cursor = 0;
  /** The text has no shape that the cells could show, so they must not overwrite it. */
  #isShapeless = false;
  #picture: HTMLElement | undefined;
  /** The indices of the cells that the picture left in doubt. */
  #unsure: number[] = [];

  constructor(options: Options, play: (route: Route, advises: boolean) => void) {
    this.#options = options;
    this.#play = play;
    this.#text.addEventListener('input', () => this.#read());
    for (const side of this.#sides) side.addEventListener('change', () => this.#resize());
  }

  get #columns(): number {
    return this.#rows[0]?.length ?? 0;
  }

  /** An empty editor takes the player's own size. With `follow`, the board is for that and not to be played here. */
  screen(back: () => void, follow?: (rows: number[][]) => void): HTMLElement {
    if (!this.#text.value.trim()) this.#setSize(this.#options.get('size').split('x').map(Number));
    const key = (value: number): HTMLElement =>
      button(
        { class: 'plain' },
        () => this.#fill(value),
        value ? chip(this.#options, value) : say('emptyCell'),
      );
    setChildren(this.#keypad, ...KEYPAD.map(key));
    this.#show();
    const play = (advises: boolean) => (): void => {
      const route = this.#route();
      if (route) this.#play(route, advises);
    };
    const clear = (): void => {
      this.#text.value = '';
      this.#cursor = 0;
      this.#read();
    };
    const picker = filePicker({ accept: 'image/*' }, ([file]) => this.#readPicture(file as File));
    const choosePicture = labelledButton(ImagePlus, say('chooseScreenshot'), () => picker.click(), 'stacked');
    const actions = follow
      ? [button({ class: 'primary' }, () => this.#route() && follow(this.#rows), say('startFollowing'))]
      : [button({}, play(false), say('playIt')), button({ class: 'primary' }, play(true), say('getHint'))];
    return screen(
      'editor',
      titleBar(say(follow ? 'followGame' : 'enterBoard'), back, choosePicture, picker),
      this.#boards,
      h(
        'div',
        { class: 'side' },
        this.#help,
        this.#cursorPlace,
        this.#keypad,
        this.#error,
        h('div', { class: 'actions even' }, button({ class: 'plain' }, clear, say('clear')), ...actions),
        h('div', { class: 'row' }, h('span', {}, say('boardSize')), this.#sides[0], '×', this.#sides[1]),
        h('label', { for: 'board-text', class: 'note' }, say('pasteBoard')),
        this.#text,
        this.#remarks,
      ),
    );
  }

  /** The keypad starts at the first cell that is in doubt. */
  showPicture({ rows, unsure, picture }: ReadPicture): void {
    this.#rows = rows;
    this.#picture = picture;
    this.#unsure = unsure.map(([row, column]) => row * this.#columns + column);
    this.#cursor = this.#unsure[0] ?? 0;
    this.#isShapeless = false;
    this.#write();
  }

  async #readPicture(file: File): Promise<void> {
    this.#help.textContent = say('readingPicture');
    try {
      this.showPicture(await readPicture(file));
    } catch (refusal) {
      setChildren(this.#help, h('span', { class: 'error' }, sentenceOf(refusal)));
    }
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
    this.#picture = undefined;
    this.#unsure = [];
    this.#isShapeless = rows.length === 0 && !isBlank;
    this.#rows = rows.length > 0 ? marked : this.#rows.map((values) => values.map(() => 0));
    this.#cursor = faults[0] ?? this.#cursor;
    this.#remarks.textContent = error ? '' : notes.join(' ');
    this.#error.textContent = error && !isBlank ? sentenceOf(error) : '';
    this.#show();
  }

  /** After a change to the cells, the text follows them. An empty board is no fault until it is played. */
  #write(): void {
    this.#text.value = this.#rows.map((values) => values.join(' ').replaceAll('NaN', '?')).join(' / ');
    const { error } = readBoard(this.#text.value, this.#options);
    const isEmpty = this.#rows.flat().every((value) => value === 0);
    this.#remarks.textContent = '';
    this.#error.textContent = error && !isEmpty ? sentenceOf(error) : '';
    this.#show();
  }

  #fill(value: number): void {
    this.#rows[Math.floor(this.#cursor / this.#columns)]?.splice(this.#cursor % this.#columns, 1, value);
    this.#unsure = this.#unsure.filter((index) => index !== this.#cursor);
    this.#cursor = this.#unsure[0] ?? this.#cursor + 1;
    this.#write();
    this.#cursorPlace.textContent = this.#placeOf(this.#cursor);
  }

  #resize(): void {
    this.#unsure = [];
    this.#setSize(this.#sides.map((side) => Number(side.value)));
    this.#write();
  }

  #setSize([height = 0, width = 0]: number[]): void {
    this.#rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => this.#rows[y]?.[x] ?? 0),
    );
  }

  #show(): void {
    const values = this.#rows.flat();
    this.#cursor %= values.length;
    setChildren(this.#cells, ...values.map((value, index) => this.#cell(value, index)));
    setChildren(this.#boards, this.#picture, this.#cells);
    this.#boards.classList.toggle('with-picture', this.#picture !== undefined);
    setText(
      this.#help,
      this.#picture ? say('compareWithPicture', { count: this.#unsure.length }) : say('keypadHelp'),
    );
    this.#cells.style.setProperty('--columns', String(this.#columns));
    this.#cells.style.setProperty('--rows', String(this.#rows.length));
    for (const [index, side] of this.#sides.entries())
      side.value = String(index ? this.#columns : this.#rows.length);
    for (const control of [...this.#sides, this.#keypad, ...this.#cells.children])
      control.toggleAttribute('disabled', this.#isShapeless);
  }

  #placeOf(index: number): string {
    return say('cellAt', { row: Math.floor(index / this.#columns) + 1, column: (index % this.#columns) + 1 });
  }

  #cell(value: number, index: number): HTMLElement {
    const isUnread = Number.isNaN(value);
    const face: Child = isUnread ? '?' : value > 0 && chip(this.#options, value);
    const isUnsure = this.#unsure.includes(index);
    const cell = `${this.#placeOf(index)}: ${isUnread ? '?' : value || say('empty')}`;
    const attributes = {
      class: ['plain', isUnread && 'unread', isUnsure && 'unsure'].filter(Boolean).join(' '),
      'aria-label': isUnsure ? say('unsureCell', { cell }) : cell,
      'aria-pressed': String(index === this.#cursor),
    };
    const choose = (): void => {
      this.#cursor = index;
      this.#show();
      (this.#cells.children[index] as HTMLElement).focus();
    };
    return button(attributes, choose, face);
  }
}

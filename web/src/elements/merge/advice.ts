// Advice: an arrow on the board, and the coach's sentence or the quick player's bars and faded board of the choice.
import { ArrowLeft } from 'lucide';
import { DIRECTIONS, MOVE_NAMES } from '../../base/directions.js';
import { h, setAttribute, setChildren, setText } from '../../base/dom.js';
import type { MergeGame } from '../../base/engine.js';
import { coachSign, icon } from '../../base/icons.js';
import type { Words } from '../../base/words.js';
import { readSprites, type Scene } from './scene.js';
import { Tiles } from './tiles.js';

export class Advice {
  readonly #preview = new Tiles();
  readonly #bars = DIRECTIONS.map(() => h('i'));
  readonly #rows = DIRECTIONS.map((name, index) =>
    h('div', { class: name }, icon(ArrowLeft), h('span', {}, this.#bars[index])),
  );
  readonly #quick = h(
    'div',
    { class: 'quick', 'aria-hidden': 'true' },
    h('div', { class: 'preview' }, h('div', {}, this.#preview.node)),
    h('div', { class: 'bars' }, ...this.#rows),
  );
  readonly #move = h('strong');
  readonly #reason = h('p');
  readonly #ratings = h('div');
  readonly #explained: HTMLElement;
  readonly node: HTMLElement;
  /** It belongs on the board. */
  readonly arrow = h('div', { class: 'arrow', part: 'arrow', hidden: true }, icon(ArrowLeft));
  readonly #words: Words;
  /** The panel stays between moves, so that it does not flicker. */
  #stays = false;
  #painted = '';
  /** The tiles that the coach's sentence is about. */
  #cells: number[] = [];
  readonly #pointAt: (cells: number[]) => void;

  constructor(words: Words, pointAt: (cells: number[]) => void) {
    this.#words = words;
    this.#pointAt = pointAt;
    const details = h('details', {}, h('summary', {}, words.node('details')), this.#ratings);
    this.#explained = h(
      'div',
      { class: 'explained', hidden: true },
      coachSign(),
      this.#move,
      this.#reason,
      details,
    );
    this.node = h(
      'div',
      { class: 'advice sheet', part: 'advice', hidden: true },
      this.#quick,
      this.#explained,
    );
  }

  show(game: MergeGame, over: boolean, stays: boolean, previews: boolean): void {
    // The empty bars show that the first hint is on its way.
    const isQuick = !this.#quick.hidden;
    this.#stays = (stays || (game.waiting && isQuick)) && !over;
    this.node.classList.toggle('bars-only', !previews);
    const sprites = previews && isQuick ? readSprites(game.preview()) : [];
    if (sprites.length > 0) this.#preview.paint(sprites);
  }

  /** Without the coach's words, the bars return. */
  explain(coached?: { reason: string; cells: number[]; ratings: HTMLElement }): void {
    this.#cells = coached?.cells ?? [];
    this.#quick.toggleAttribute('hidden', coached !== undefined);
    this.#explained.toggleAttribute('hidden', !coached);
    setText(this.#reason, coached?.reason ?? '');
    if (coached) setChildren(this.#ratings, coached.ratings);
  }

  paint({ choice, bars }: Scene): void {
    const painted = `${choice} ${bars} ${this.#stays} ${this.#cells}`;
    if (painted === this.#painted) return;
    this.#painted = painted;
    const direction = DIRECTIONS[choice];
    this.node.toggleAttribute('hidden', !direction && !this.#stays);
    this.node.classList.toggle('waiting', !direction);
    this.#pointAt(direction ? this.#cells : []);
    this.arrow.toggleAttribute('hidden', !direction);
    setAttribute(this.arrow, 'class', `arrow ${direction ?? ''}`);
    if (direction) setText(this.#move, this.#words.get(MOVE_NAMES[direction]));
    for (const [index, bar] of this.#bars.entries()) {
      bar.style.scale = `${bars[index]} 1`;
      this.#rows[index]?.classList.toggle('best', index === choice);
    }
  }
}

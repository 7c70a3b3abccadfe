// Advice: an arrow on the board, and the coach's panel or the quick player's bars and faded board of the choice.

import { DIRECTIONS } from '../../base/directions.js';
import { h, setAttribute } from '../../base/dom.js';
import type { MergeGame } from '../../base/engine.js';
import { ARROW, icon } from '../../base/icons.js';
import { readSprites, type Scene } from './scene.js';
import { Tiles } from './tiles.js';

export class Advice {
  readonly #preview = new Tiles();
  readonly #bars = DIRECTIONS.map(() => h('i'));
  readonly #rows = DIRECTIONS.map((name, index) =>
    h('div', { class: name }, icon(ARROW), h('span', {}, this.#bars[index])),
  );
  readonly node: HTMLElement;
  /** It belongs on the board. */
  readonly arrow = h('div', { class: 'arrow', part: 'arrow', hidden: true }, icon(ARROW));
  /** The panel stays between moves, so that it does not flicker. */
  #stays = false;
  #painted = '';
  #explained: HTMLElement | undefined;

  constructor() {
    const preview = h('div', { class: 'preview' }, h('div', {}, this.#preview.node));
    const bars = h('div', { class: 'bars' }, ...this.#rows);
    this.node = h(
      'div',
      { class: 'advice', part: 'advice', hidden: true, 'aria-hidden': 'true' },
      preview,
      bars,
    );
  }

  show(game: MergeGame, over: boolean, stays: boolean, previews: boolean): void {
    // The empty bars show that the first hint is on its way.
    this.#stays = (stays || (game.waiting && !this.#explained)) && !over;
    this.node.classList.toggle('bars-only', !previews);
    const sprites = previews && !this.#explained ? readSprites(game.preview()) : [];
    if (sprites.length > 0) this.#preview.paint(sprites);
  }

  /** Without the coach's panel, the bars return. */
  explain(panel?: HTMLElement): void {
    this.#explained?.remove();
    this.#explained = panel && this.node.appendChild(panel);
  }

  paint({ choice, bars }: Scene): void {
    const painted = `${choice} ${bars} ${this.#stays}`;
    if (painted === this.#painted) return;
    this.#painted = painted;
    this.node.toggleAttribute('hidden', choice < 0 && !this.#stays);
    this.node.classList.toggle('waiting', choice < 0);
    this.arrow.toggleAttribute('hidden', choice < 0);
    setAttribute(this.arrow, 'class', `arrow ${DIRECTIONS[choice] ?? ''}`);
    for (const [index, bar] of this.#bars.entries()) {
      bar.style.scale = `${bars[index]} 1`;
      this.#rows[index]?.classList.toggle('best', index === choice);
    }
  }
}

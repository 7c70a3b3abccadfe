// The ghost of a game of 2048, beside the board. It makes a move whenever the player does.

import { h, setAttribute, setText } from '../../base/dom.js';
import { type MergeGame, MergeGhost } from '../../base/engine.js';
import { say, Words } from '../../base/words.js';
import { Board } from '../../elements/merge/board.js';
import { leadFigure } from '../shared/lead.js';

export class GhostCard {
  readonly #sized = h('div', { class: 'merge', 'aria-hidden': 'true' });
  readonly #board = new Board(this.#sized, new Words());
  readonly #title = h('b');
  readonly #lead = h('span');
  readonly #movesLeft = h('span', { class: 'note' });
  readonly node = h(
    'div',
    { slot: 'ghost', class: 'guide ghost-card' },
    this.#sized,
    h('p', { class: 'player-name' }, this.#title, ' ', this.#lead, ' ', this.#movesLeft),
  );
  #ghost: MergeGhost | undefined;

  constructor() {
    this.#sized.append(h('div', { class: 'layout' }, this.#board.node));
    this.#board.attach(new AbortController().signal);
  }

  get isShown(): boolean {
    return this.#ghost !== undefined;
  }

  /** Takes the ghost of the game's link, and says whether there is a sound one. */
  begin(game: MergeGame): boolean {
    this.#ghost = MergeGhost.of(game);
    return this.isShown;
  }

  follow(game: MergeGame): void {
    if (!this.#ghost) return;
    const { figure, tone = '' } = leadFigure(this.#ghost.follow(game, performance.now()), false);
    const facts = this.#ghost.facts();
    this.#board.show(this.#ghost, facts);
    setText(this.#title, say('labelledFigure', { label: say('ghost'), value: facts.score }));
    setText(this.#lead, say('labelledFigure', { label: say('you'), value: figure }));
    setAttribute(this.#lead, 'class', tone);
    setText(this.#movesLeft, say('ghostMovesLeft', { count: facts.length - facts.moves }));
  }
}

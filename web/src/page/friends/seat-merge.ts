import { h } from '../../base/dom.js';
import type { Direction } from '../../base/engine.js';
import { say, Words } from '../../base/words.js';
import { Board } from '../../elements/merge/board.js';
import { NamePlate } from '../../elements/shared/name-plate.js';
import { arrowButtons, watchSwipes } from '../shared/merge-controls.js';
import { Seat, type Seating } from './seat.js';

export class MergeSeat extends Seat {
  readonly #sized = h('div', { class: 'merge' });
  readonly #board = new Board(this.#sized, new Words());
  readonly #player = new NamePlate(new Words(), this.#board.node);

  constructor(seating: Seating) {
    super(seating, 'mergeBoard');
    const { act, options, signal, player } = seating;
    this.#sized.append(h('div', { class: 'layout' }, this.#player.node));
    this.node.append(this.#sized);
    this.#board.attach(signal);
    if (player === undefined) return;
    const slide = (move: Direction): void => act((match, now) => match.slide(player, { move }, now));
    watchSwipes(this.surface, options, slide, signal);
    this.buttons = arrowButtons(options, slide);
  }

  react(): void {
    this.update();
  }

  protected update(): void {
    const { match, entrant } = this.seating;
    const facts = match.mergeFacts(entrant);
    if (!facts) return;
    this.#player.show(this.heading(say('points', { score: facts.score }), facts.over));
    this.#board.show({ scene: (now) => match.mergeScene(entrant, now) }, facts);
  }
}

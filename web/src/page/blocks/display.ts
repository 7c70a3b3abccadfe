import { h } from '../../base/dom.js';
import type { BlocksFacts, BlocksViewer, Options } from '../../base/engine.js';
import { Words } from '../../base/words.js';
import { Board } from '../../elements/blocks/board.js';
import { Rival } from '../../elements/blocks/rival.js';

/** A field with its trays, and the opponent's if there is one, for showing a game again. */
export class Display {
  readonly node = h('div', { class: 'blocks' });
  readonly board = new Board(this.node, new Words());
  readonly #rival = new Rival(new Words());

  constructor(options: Options) {
    const { board } = this;
    const trays = h('div', { class: 'trays' }, board.next.node, board.hold.node);
    this.node.append(h('div', { class: 'layout' }, board.well.node, trays, this.#rival.node));
    board.restyle(options);
    this.#rival.board.restyle(options);
  }

  show(viewer: BlocksViewer, facts: BlocksFacts = viewer.facts()): void {
    this.node.classList.toggle('with-rival', facts.hasRival);
    this.board.show(viewer, facts);
    this.#rival.show(viewer, facts);
  }

  readonly attach = (signal: AbortSignal): void => {
    this.board.attach(signal);
    this.#rival.board.attach(signal);
  };
}

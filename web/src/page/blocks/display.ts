import { Board } from '../../blocks/board.js';
import { Rival } from '../../blocks/rival.js';
import type { BlocksFacts, BlocksSession, Settings } from '../../engine.js';
import { h } from '../../shell/dom.js';
import { Words } from '../../shell/words.js';

/** A field with its trays, and the opponent's if there is one, for showing a game again. */
export class Display {
  readonly node = h('div', { class: 'blocks' });
  readonly board = new Board(this.node, new Words());
  readonly #rival = new Rival(new Words());
  readonly #session: BlocksSession;

  constructor(session: BlocksSession, settings: Settings) {
    const { board } = this;
    this.#session = session;
    const hold =
      session.facts().offered.includes('hold') && h('div', { class: 'tray' }, 'Hold', board.hold.canvas);
    const trays = h('div', { class: 'trays' }, h('div', { class: 'tray' }, 'Next', board.next.canvas), hold);
    this.node.append(h('div', { class: 'layout' }, board.well.node, trays, this.#rival.node));
    board.restyle(settings);
    this.#rival.board.restyle(settings);
  }

  show(facts: BlocksFacts): void {
    this.board.show(this.#session, facts);
    this.#rival.show(this.#session, facts);
  }

  readonly attach = (signal: AbortSignal): void => {
    this.board.attach(signal);
    this.#rival.board.attach(signal);
  };
}

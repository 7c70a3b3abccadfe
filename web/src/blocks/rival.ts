// The opponent's field in Versus, in a box of its own.
import type { BlocksFacts, BlocksSession } from '../engine.js';
import { h, setText } from '../shell/dom.js';
import type { Words } from '../shell/words.js';
import { Board } from './board.js';

export class Rival {
  readonly #name = h('span');
  readonly node = h('div', { class: 'tray rival', part: 'rival', hidden: true }, this.#name);
  readonly board: Board;
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
    this.board = new Board(this.node, words);
    this.board.sceneOf = (session) => session.rivalScene();
    this.board.well.node.removeAttribute('part');
    this.node.append(this.board.well.node);
  }

  /** It is shown other games too, so that it never keeps one that has been freed. */
  show(session: BlocksSession, facts: BlocksFacts): void {
    this.node.hidden = facts.mode !== 'versus';
    setText(this.#name, this.#words.get('rival', { level: facts.level }));
    this.board.show(session, facts);
  }
}

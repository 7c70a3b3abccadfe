// The opponent's field in Versus, in a box of its own.

import { h, setText } from '../../base/dom.js';
import type { BlocksFacts } from '../../base/engine.js';
import type { Words } from '../../base/words.js';
import { Board } from './board.js';
import type { Source } from './source.js';

export class Rival {
  readonly #name = h('span');
  readonly node = h('div', { class: 'tray rival', part: 'rival', hidden: true }, this.#name);
  readonly board: Board;
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
    this.board = new Board(this.node, words);
    this.board.sceneOf = (source) => source.rivalScene();
    this.board.well.node.removeAttribute('part');
    this.node.append(this.board.well.node);
  }

  show(source: Source, facts: BlocksFacts): void {
    this.node.hidden = facts.mode !== 'versus';
    setText(this.#name, this.#words.get('rival', { level: facts.level }));
    this.board.show(source, facts);
  }
}

// The opponent's field: the bot's in Versus, or a ghost's.
import { h } from '../../base/dom.js';
import type { BlocksFacts } from '../../base/engine.js';
import type { Words } from '../../base/words.js';
import { attackRate, type Heading, NamePlate } from '../shared/name-plate.js';
import { Board } from './board.js';
import type { Source } from './source.js';

/** An earlier game that the page races the player against. */
export interface Ghost {
  name: string;
  /** Catches up with the player, and says how they stand. */
  follow(): Omit<Heading, 'name'>;
  scene(now: number): Float32Array;
}

export class Rival {
  readonly node = h('div', { class: 'rival', part: 'rival', hidden: true });
  readonly board: Board;
  readonly #player: NamePlate;
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
    this.board = new Board(this.node, words);
    this.board.well.node.removeAttribute('part');
    this.#player = new NamePlate(words, this.board.well.node);
    this.node.append(this.#player.node);
  }

  show(source: Source & { rivalScene(): Float32Array }, facts: BlocksFacts, ghost?: Ghost): void {
    const { hasRival, level, rivalSent, rivalIncoming, time } = facts;
    this.node.toggleAttribute('hidden', !hasRival && !ghost);
    if (!hasRival && !ghost) return;
    const bot = {
      name: this.#words.get('rival', { level }),
      figure: attackRate(this.#words, rivalSent, time),
      waiting: rivalIncoming,
    };
    this.#player.show(ghost ? { name: ghost.name, figure: '' } : bot);
    this.board.sceneOf = (_, now) => ghost?.scene(now) ?? source.rivalScene();
    this.board.show(source, facts);
  }
}

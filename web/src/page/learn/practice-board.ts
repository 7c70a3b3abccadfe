// A board that is played with keys, swipes or buttons, apart from the player's own game.
import type { Direction } from '../../../package/tilefall.js';
import { aimsAt, type Child, FIELDS, h, setChildren } from '../../base/dom.js';
import { type Command, mergeCommandForKey, type Options, Practice } from '../../base/engine.js';
import { Words } from '../../base/words.js';
import { Board } from '../../elements/merge/board.js';
import { arrowButtons, watchSwipes } from '../shared/merge-controls.js';

export class PracticeBoard {
  readonly node = h('div', { class: 'review-board', tabindex: -1 });
  readonly arrows: HTMLElement;
  /** The player asks for a move. It is made only by `play`. */
  asked: (direction: Direction) => void = () => undefined;
  practice: Practice | undefined;
  readonly #board: Board;
  readonly #gradedArrows = h('div', { 'aria-hidden': 'true' });
  readonly #speech = h('p', { class: 'unseen', 'aria-live': 'polite' });
  readonly #options: Options;

  constructor(options: Options, signal: AbortSignal) {
    this.#options = options;
    const sized = h('div', { class: 'merge' });
    this.#board = new Board(sized, new Words());
    this.#board.node.append(this.#gradedArrows);
    sized.append(h('div', { class: 'layout' }, this.#board.node));
    this.node.append(sized, this.#speech);
    this.arrows = arrowButtons(options, (direction) => this.asked(direction));
    this.#listen(signal);
  }

  /** Starts again from this board, with fresh tiles to come. */
  set(rows: number[][]): void {
    this.practice?.free();
    this.practice = new Practice(rows, this.#options);
    this.#board.show(this.practice, this.practice.facts());
    this.mark([]);
  }

  /** Says whether a tile moved. */
  play(move: Direction): boolean {
    return this.#apply({ move });
  }

  /** Rings these cells, and shows these arrows. */
  mark(cells: number[], ...arrows: Child[]): void {
    this.#board.pointAt(cells);
    setChildren(this.#gradedArrows, ...arrows);
  }

  #apply(command: Command): boolean {
    if (!this.practice) return false;
    const { changed, speech } = this.practice.apply(command, performance.now());
    this.#speech.textContent = speech;
    this.#board.show(this.practice, this.practice.facts());
    return changed;
  }

  #listen(signal: AbortSignal): void {
    const keyDown = (event: KeyboardEvent): void => {
      const command = aimsAt(event, FIELDS) ? undefined : mergeCommandForKey(event);
      if (command !== 'read-board' && typeof command !== 'object') return;
      event.preventDefault();
      if (typeof command === 'object' && 'move' in command) this.asked(command.move);
      else this.#apply(command);
    };
    document.body.addEventListener('keydown', keyDown, { signal });
    watchSwipes(this.node, this.#options, (direction) => this.asked(direction), signal);
    this.#board.attach(signal);
    signal.addEventListener('abort', () => {
      this.practice?.free();
      this.practice = undefined;
    });
  }
}

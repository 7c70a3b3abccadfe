// The buttons under the board.
import { ArrowLeft, Lightbulb, Plus, Redo2, Undo2 } from 'lucide';
import { DIRECTIONS, MOVE_NAMES } from '../../base/directions.js';
import { button, h, setAttribute, setText } from '../../base/dom.js';
import type { Command, MergeFacts, MergeGame, Options } from '../../base/engine.js';
import { icon, labelledButton } from '../../base/icons.js';
import type { Words } from '../../base/words.js';

export interface Controls {
  send(command: Command): void;
  nextSpeed(): void;
  exportGame(): void;
}

export class Tools {
  readonly node: HTMLElement;
  /** With the setting off they are still there for screen readers, which keep swipes for themselves. */
  readonly arrows: HTMLElement;
  readonly autoplay: HTMLButtonElement;
  readonly #restartLabel = new Text();
  readonly #speed: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #words: Words;

  constructor(words: Words, { send, nextSpeed }: Controls, restart: () => void) {
    this.#words = words;
    this.autoplay = button({ class: 'stacked plain autoplay' }, () => send('autoplay'));
    this.#speed = button({ class: 'speed' }, nextSpeed);
    this.#undo = labelledButton(Undo2, words.node('undo'), () => send('undo'), 'main undo');
    this.#redo = labelledButton(Redo2, words.node('redo'), () => send('redo'), 'stacked plain redo');
    this.node = h(
      'div',
      { class: 'tools scaled', part: 'tools' },
      labelledButton(Plus, this.#restartLabel, restart, 'stacked plain restart'),
      this.autoplay,
      this.#speed,
      this.#redo,
      this.#undo,
      labelledButton(Lightbulb, words.node('hint'), () => send('hint'), 'main primary hint'),
    );
    const arrows = DIRECTIONS.map((move) =>
      words.label(
        button({ class: move, tabindex: -1 }, () => send({ move }), icon(ArrowLeft)),
        MOVE_NAMES[move],
      ),
    );
    this.arrows = h('div', { class: 'arrows' }, ...arrows);
  }

  show(game: MergeGame, { moves, length }: MergeFacts, options: Options): void {
    const speed = options.get('autoplay-speed');
    setText(this.#speed, `${speed}×`);
    setAttribute(this.#speed, 'aria-label', this.#words.get('autoplaySpeed', { speed }));
    setAttribute(this.#undo, 'aria-disabled', moves === 0);
    setAttribute(this.#redo, 'aria-disabled', moves === length);
    setText(this.#restartLabel, this.#words.get(game.isSeeded ? 'restart' : 'newGame'));
    this.arrows.classList.toggle('unseen', options.get('arrows') === 'off');
  }
}

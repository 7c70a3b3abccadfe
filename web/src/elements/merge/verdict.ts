// The card that tells of a win or of the end. It lies beside the board, which stays in view and in play.
import { button, h, setText } from '../../base/dom.js';
import type { Words } from '../../base/words.js';

/** Input this soon after the card appears was meant for the game. */
const GUARD_MS = 700;
/** A move after this long counts as "keep going". */
const READ_MS = 2500;

export class Verdict {
  readonly #title = h('strong');
  readonly #detail = h('span');
  readonly #button = button({ class: 'primary' }, () => this.accept());
  readonly node = h(
    'div',
    { class: 'verdict', part: 'verdict', hidden: true },
    h('p', {}, this.#title, this.#detail),
    h('slot', { name: 'verdict' }),
    this.#button,
  );
  readonly #words: Words;
  readonly #restart: () => void;
  readonly #returnFocus: () => void;
  #won = false;
  #over = false;
  #shownAt = -Infinity;

  constructor(words: Words, restart: () => void, returnFocus: () => void) {
    this.#words = words;
    this.#restart = restart;
    this.#returnFocus = returnFocus;
  }

  /** Notes a move that the player has just seen. */
  played(won: boolean, over: boolean): void {
    if (won || over) this.#shownAt = performance.now();
    this.#won = won || (this.#won && performance.now() - this.#shownAt < READ_MS);
  }

  forget(): void {
    this.#won = false;
  }

  update(game: { won: boolean; over: boolean; score: number }): void {
    this.#won &&= game.won;
    this.#over = game.over;
    if (this.#won || this.#over) {
      setText(this.#title, this.#words.get(this.#over ? 'over' : 'won'));
      setText(
        this.#detail,
        this.#words.get(this.#over && game.won ? 'wonResult' : 'result', { score: game.score }),
      );
      setText(this.#button, this.#words.get(this.#over ? 'playAgain' : 'keepGoing'));
    }
    this.#reveal();
  }

  /** Does what the card's button says. Says whether there was a card. */
  accept(): boolean {
    if (this.node.hidden) return false;
    if (!this.#over) return this.dismiss();
    if (performance.now() - this.#shownAt >= GUARD_MS) this.#restart();
    return true;
  }

  /** Puts a win away. Says whether there was one. */
  dismiss(): boolean {
    const shown = this.#won && !this.#over;
    this.#won = false;
    this.#reveal();
    return shown;
  }

  #reveal(): void {
    const hidden = !this.#won && !this.#over;
    this.node.classList.toggle('final', this.#over);
    if (hidden === this.node.hidden) return;
    if (this.node.matches(':focus-within')) this.#returnFocus();
    this.node.hidden = hidden;
  }
}

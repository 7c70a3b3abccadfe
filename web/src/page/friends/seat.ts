// One entrant's board in a round, under their name.

import { h } from '../../base/dom.js';
import type { BoardCue, EntrantView, Match, Options } from '../../base/engine.js';
import { type PhraseKey, say } from '../../base/words.js';
import type { Heading } from '../../elements/shared/name-plate.js';
import type { Act } from './input.js';

export interface Seating {
  match: Match;
  options: Options;
  act: Act;
  /** It aborts when the round is taken off the screen. */
  signal: AbortSignal;
  entrant: number;
  /** Which of this screen's players has it, if any. */
  player: number | undefined;
  /** Whether this screen has one player, whose finger then counts on all the `boards`. */
  isAlone: boolean;
  boards: HTMLElement;
}

export abstract class Seat {
  readonly node: HTMLElement;
  readonly isOwn: boolean;
  /** Takes the keys. It holds nothing, as screen readers do not browse inside an application. */
  readonly keys: HTMLElement;
  /** On-screen buttons, for a player's own game. */
  buttons: HTMLElement | undefined;
  protected readonly seating: Seating;
  #entrant: EntrantView | undefined;
  #trouble: string | undefined;

  constructor(seating: Seating, label: PhraseKey) {
    this.seating = seating;
    this.isOwn = seating.player !== undefined;
    this.keys = h('div', { class: 'keys', tabindex: 0, role: 'application', 'aria-label': say(label) });
    this.node = h('div', { class: this.isOwn ? 'seat own' : 'seat', role: 'group' }, this.isOwn && this.keys);
  }

  /** `trouble` is with this screen's connection. */
  show(entrant: EntrantView, trouble: string | undefined): void {
    this.#entrant = entrant;
    this.#trouble = trouble;
    this.node.setAttribute('aria-label', entrant.name);
    this.update();
  }

  /** Where a finger counts. */
  protected get surface(): HTMLElement {
    return this.seating.isAlone ? this.seating.boards : this.node;
  }

  abstract react(cue: BoardCue): void;

  /** Reads the game again. */
  protected abstract update(): void;

  /** The name and `figure`, unless there is worse news. It also dims a game that `isOut`. */
  protected heading(figure: string, isOut: boolean): Heading {
    const { isAway, hasLeft, place } = this.#entrant ?? {};
    const name = this.isOwn && this.seating.isAlone ? say('you') : (this.#entrant?.name ?? '');
    const state = hasLeft ? 'memberLeft' : isOut ? 'memberOut' : isAway && !place && 'memberAway';
    const news = this.#trouble ?? (state && say(state));
    this.node.classList.toggle('out', isOut || hasLeft === true);
    return news ? { name, figure: news, tone: 'behind' } : { name, figure };
  }
}

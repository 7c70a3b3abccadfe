// Names a game that came from a link, says how it stands against its target, and leads back.
import { formatResult } from '../blocks/names.js';
import { button, h, setText } from '../shell/dom.js';
import { BACK, icon } from '../shell/icons.js';
import { showDay } from './dates.js';

export interface Linked {
  query: string;
  daily: string | undefined;
  /** A result to beat, or 0. */
  target: number;
  /** The result is a time. */
  race: boolean;
}

/** What the state of either game has. */
export interface Progress {
  score: number;
  time?: number;
  won: boolean;
  over: boolean;
}

export class Banner {
  readonly node: HTMLElement;
  readonly #linked: Linked;
  readonly #aim = h('b', { 'aria-live': 'polite' });

  constructor(linked: Linked, goBack: () => void) {
    const { query, daily, target } = linked;
    const kind = /(^|&)(start|board)/.test(query) ? 'Position' : 'Challenge';
    const name = daily ? `Daily, ${showDay(daily)}` : !target && kind;
    this.#linked = linked;
    this.node = h(
      'div',
      { slot: 'title', class: 'linked' },
      button({ class: 'plain' }, goBack, icon(BACK), 'My game'),
      name && h('b', {}, name),
      target > 0 && this.#aim,
    );
  }

  show({ score, time = 0, won, over }: Progress): void {
    const { target, race } = this.#linked;
    const isBeaten = race ? won && time < target : score > target;
    const verb = isBeaten ? 'You beat' : over ? 'Short of' : 'Beat';
    setText(this.#aim, `${verb} ${formatResult(race, target)}`);
  }
}

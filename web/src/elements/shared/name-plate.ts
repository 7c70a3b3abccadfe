// A field as one player's. Beside an opponent it has a name, a figure and, in Versus, a meter of the garbage that waits.

import { h, setAttribute, setText } from '../../base/dom.js';
import { formatNumber } from '../../base/format.js';
import type { Words } from '../../base/words.js';

export interface Heading {
  name: string;
  figure: string;
  /** Whether the figure is good or bad news. */
  tone?: 'ahead' | 'behind';
  /** Rows of garbage. */
  waiting?: number;
}

const METER_ROWS = 20;

/** For `rows` sent in `time` milliseconds. */
export const attackRate = (words: Words, rows: number, time: number): string =>
  words.get('attackAMinute', { rows: time > 0 ? Math.round((60_000 * rows) / time) : 0 });

export class NamePlate {
  readonly node: HTMLElement;
  readonly #name = h('b', { dir: 'auto' });
  readonly #figure = h('span', { dir: 'auto' });
  readonly #heading = h('p', { class: 'player-name', hidden: true }, this.#name, ' ', this.#figure);
  readonly #waiting = h('b');
  readonly #meter: HTMLElement;

  constructor(words: Words, field: HTMLElement) {
    const meter = { class: 'meter', role: 'meter', 'aria-valuemin': 0, title: '', hidden: true };
    this.#meter = words.label(h('div', meter, this.#waiting), 'garbageWaiting');
    this.node = h('div', { class: 'player' }, this.#heading, this.#meter, field);
  }

  /** With no `heading`, it is only the field. */
  show(heading: Heading | undefined): void {
    this.#heading.toggleAttribute('hidden', !heading);
    this.#meter.toggleAttribute('hidden', heading?.waiting === undefined);
    if (!heading) return;
    const { name, figure, tone = '', waiting } = heading;
    setText(this.#name, name);
    setText(this.#figure, figure);
    setAttribute(this.#figure, 'class', tone);
    if (waiting === undefined) return;
    setText(this.#waiting, formatNumber(waiting));
    setAttribute(this.#meter, 'aria-valuenow', String(waiting));
    setAttribute(this.#meter, 'aria-valuemax', String(Math.max(waiting, METER_ROWS)));
    this.#meter.style.setProperty('--waiting', String(waiting));
  }
}

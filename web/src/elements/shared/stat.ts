import { h, setAttribute, setText } from '../../base/dom.js';
import { formatNumber } from '../../base/format.js';

/** A labelled figure, such as the score. */
export class Stat {
  readonly node: HTMLElement;
  readonly #label = h('span');
  readonly #value = h('b');

  constructor(name: string) {
    this.node = h('div', { class: 'stat', part: `stat ${name}` }, this.#label, ' ', this.#value);
  }

  show(label: string, value: number | string): void {
    const text = typeof value === 'number' ? formatNumber(value) : value;
    setText(this.#value, text);
    setAttribute(this.#value, 'data-long', text.length > 7);
    setText(this.#label, label);
  }
}

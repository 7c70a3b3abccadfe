// A hint under the board: each direction's value and risk, and the reason for the best.
import { DIRECTIONS } from '../base/directions.js';
import { adoptStyles, h } from '../base/dom.js';
import { ARROW, icon } from '../base/icons.js';
import styles from './panel.css';
import type { Hint } from './protocol.js';

export function explain({ advice, ratings, marks }: Hint, root: ShadowRoot): HTMLElement {
  adoptStyles(root, styles);
  const chips = ratings.map(({ value, risk, risky, speech }, index) => {
    const name = DIRECTIONS[index] ?? 'left';
    const kind = name === advice.best ? 'chosen' : marks[name] === null ? 'blocked' : '';
    return h(
      'div',
      { class: `rating ${name} ${kind}`, title: speech },
      icon(ARROW),
      h('b', {}, value),
      h('span', { class: risky && 'risky' }, risk),
    );
  });
  return h('div', { class: 'explained' }, ...chips, h('p', {}, advice.reason));
}

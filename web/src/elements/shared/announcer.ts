import { h, setText } from '../../base/dom.js';

/** A live region. It is empty, and so silent, until the first `say`. */
export class Announcer {
  readonly node = h('div', { class: 'unseen', role: 'status', 'aria-live': 'polite', 'aria-atomic': 'true' });

  say(sentence: string): void {
    // Screen readers skip text that has not changed, but a second blocked move should be heard too.
    setText(this.node, this.node.textContent === sentence ? `${sentence}\u00a0` : sentence);
  }
}

import { button, h } from './dom.js';
import { CLOSE, iconButton } from './icons.js';
import type { Words } from './words.js';

export interface Notice {
  /** A notice replaces an older one on the same topic. */
  topic: string;
  text: string;
  action?: { label: string; run: () => void };
}

/** Messages that stay until they are dismissed, and never stop play. */
export class Notices {
  readonly node = h('div', { class: 'notices', part: 'notices', 'aria-live': 'polite' });
  readonly #shown = new Map<string, HTMLElement>();
  readonly #words: Words;
  readonly #returnFocus: () => void;

  constructor(words: Words, returnFocus: () => void) {
    this.#words = words;
    this.#returnFocus = returnFocus;
  }

  show({ topic, text, action }: Notice): void {
    this.clear(topic);
    const close = (): void => {
      this.#returnFocus();
      this.clear(topic);
    };
    const act = (): void => {
      close();
      action?.run();
    };
    const notice = h(
      'div',
      { class: 'notice' },
      h('p', {}, text),
      action && button({}, act, action.label),
      iconButton(CLOSE, this.#words.get('dismiss'), close, 'plain'),
    );
    this.#shown.set(topic, notice);
    this.node.append(notice);
  }

  clear(topic: string): void {
    const notice = this.#shown.get(topic);
    if (notice?.matches(':focus-within')) this.#returnFocus();
    notice?.remove();
    this.#shown.delete(topic);
  }

  /** Says whether there were any. */
  clearAll(): boolean {
    const topics = [...this.#shown.keys()];
    for (const topic of topics) this.clear(topic);
    return topics.length > 0;
  }
}

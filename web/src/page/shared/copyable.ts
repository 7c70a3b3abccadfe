// A line of text to be copied, by a button or by hand.

import { h } from '../../base/dom.js';
import { say } from '../../base/words.js';

export interface Copyable {
  field: HTMLInputElement;
  /** Says what came of `copy`. */
  status: HTMLElement;
  /** What the field holds, or a longer `text` that holds it. */
  copy(text?: string): Promise<void>;
}

export function copyable(value: string, label: string): Copyable {
  const field = h('input', {
    readonly: true,
    value,
    'aria-label': label,
    class: 'link',
    dir: 'ltr',
  });
  field.addEventListener('focus', () => field.select());
  const status = h('p', { class: 'note', role: 'status' });
  const copy = async (text = field.value): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = say('copied');
    } catch {
      field.focus();
      field.select();
      // Over plain HTTP there is no clipboard object, but a selection can still be copied.
      const isCopied = text === field.value && !isSecureContext && document.execCommand('copy');
      status.textContent = say(isCopied ? 'copied' : 'copyByHand');
    }
  };
  return { field, status, copy };
}

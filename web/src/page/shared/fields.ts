// Form rows that are bound to a setting. A value that the engine refuses is explained under its row.

import { h } from '../../base/dom.js';
import { mergeSides, type Setting, settingRange } from '../../base/engine.js';
import { causeOf, percentOf } from '../../base/format.js';
import { say } from '../../base/words.js';
import { numbered, row, select } from './parts.js';
import type { Preferences } from './preferences.js';

export class Fields {
  readonly #preferences: Preferences;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  /** One of a few values, side by side. */
  choice(name: Setting, label: string, options: Record<string, string>): HTMLElement {
    const radios = Object.entries(options).map(([value, text]) => {
      const input = h('input', { type: 'radio', name, value, checked: value === this.#get(name) });
      input.addEventListener('change', () => this.#preferences.change({ [name]: value }));
      return h('label', {}, input, h('span', {}, text));
    });
    return h('fieldset', {}, h('legend', {}, label), h('div', { class: 'choices' }, ...radios));
  }

  toggle(name: Setting, label: string): HTMLElement {
    const input = h('input', {
      type: 'checkbox',
      role: 'switch',
      id: name,
      checked: this.#get(name) === 'on',
    });
    input.addEventListener('change', () =>
      this.#preferences.change({ [name]: input.checked ? 'on' : 'off' }),
    );
    return row(h('label', { for: name }, label), input);
  }

  slider(name: Setting, label: string, step: number, unit: string): HTMLElement {
    const [min, max] = settingRange(name);
    const input = h('input', { type: 'range', id: name, min, max, step, value: this.#get(name) });
    const output = h('span', { class: 'value', 'aria-hidden': 'true' });
    const show = (): void => {
      output.textContent = this.#get(name) + unit;
      input.setAttribute('aria-valuetext', output.textContent);
    };
    input.addEventListener('input', () => {
      this.#preferences.change({ [name]: input.value });
      show();
    });
    show();
    return row(h('label', { for: name }, label), input, output);
  }

  /** Rows and columns, as two lists. */
  size(name: Setting, label: string, changed: () => void): HTMLElement {
    const selects = this.#get(name)
      .split('x')
      .map((side, index) =>
        select({ 'aria-label': index ? say('columns') : say('rows') }, numbered(mergeSides()), side),
      );
    const node = row(h('span', {}, label), selects[0], '×', selects[1]);
    node.addEventListener('change', () => {
      this.#preferences.change({ [name]: selects.map((side) => side.value).join('x') });
      changed();
    });
    return node;
  }

  /** One of `values`, in their order. A stored value that is not among them is added. */
  list(name: Setting, label: string, values: string[], show: (value: string) => string): HTMLElement {
    const chosen = this.#get(name);
    const option = (value: string): HTMLElement =>
      h('option', { value, selected: value === chosen }, show(value));
    const list = h('select', { id: name, name }, ...[...new Set([...values, chosen])].map(option));
    list.addEventListener('change', () => this.#preferences.change({ [name]: list.value }));
    return row(h('label', { for: name }, label), list);
  }

  /** A probability, typed as a percentage. */
  percent(name: Setting, label: string, changed: () => void): HTMLElement {
    const value = percentOf(this.#get(name));
    return this.#typed(name, label, value, '%', (typed) => {
      this.#preferences.change({ [name]: `${typed}%` });
      changed();
    });
  }

  whole(name: Setting, label: string, unit: string): HTMLElement {
    return this.#typed(name, label, this.#get(name), unit, (typed) =>
      this.#preferences.change({ [name]: typed }),
    );
  }

  /** `take` gets the text without its unit, and may throw. */
  #typed(
    name: Setting,
    label: string,
    value: string,
    unit: string,
    take: (typed: string) => void,
  ): HTMLElement {
    const input = h('input', {
      id: name,
      inputmode: 'decimal',
      autocomplete: 'off',
      value,
      'aria-describedby': `${name}-error`,
    });
    const error = h('p', { id: `${name}-error`, class: 'error', role: 'alert' });
    input.addEventListener('change', () => {
      try {
        take(input.value.replace(unit, ''));
        error.textContent = '';
      } catch (refusal) {
        error.textContent = `${causeOf(refusal).replace(name, label)}.`;
      }
      input.setAttribute('aria-invalid', String(error.textContent !== ''));
    });
    return h('div', {}, row(h('label', { for: name }, label), input, unit), error);
  }

  #get(name: Setting): string {
    return this.#preferences.options.get(name);
  }
}

// Form rows that are bound to a setting. A value that the engine refuses is explained under its row.
import { type Child, h } from '../shell/dom.js';
import { causeOf } from '../text.js';
import type { Preferences } from './preferences.js';

export class Fields {
  readonly #preferences: Preferences;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  /** One of a few values, side by side. */
  choice(name: string, label: string, options: Record<string, string>): HTMLElement {
    const radios = Object.entries(options).map(([value, text]) => {
      const input = h('input', { type: 'radio', name, value, checked: value === this.#get(name) });
      input.addEventListener('change', () => this.#preferences.change({ [name]: value }));
      return h('label', {}, input, h('span', {}, text));
    });
    return h('fieldset', {}, h('legend', {}, label), h('div', { class: 'choices' }, ...radios));
  }

  slider(
    name: string,
    label: string,
    range: { min: number; max: number; step: number },
    unit: string,
  ): HTMLElement {
    const input = h('input', { type: 'range', id: name, ...range, value: this.#get(name) });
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
  size(name: string, label: string, changed: () => void): HTMLElement {
    const selects = this.#get(name)
      .split('x')
      .map((side, index) => {
        const options = ['2', '3', '4', '5', '6', '7', '8'].map((value) =>
          h('option', { selected: value === side }, value),
        );
        return h('select', { 'aria-label': index ? 'Columns' : 'Rows' }, ...options);
      });
    const node = row(h('span', {}, label), selects[0], '×', selects[1]);
    node.addEventListener('change', () => {
      this.#preferences.change({ [name]: selects.map((select) => select.value).join('x') });
      changed();
    });
    return node;
  }

  /** A probability, typed as a percentage. */
  percent(name: string, label: string, changed: () => void): HTMLElement {
    const value = Number((Number(this.#get(name)) * 100).toFixed(2));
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
        this.#preferences.change({ [name]: `${input.value.replace('%', '')}%` });
        error.textContent = '';
        changed();
      } catch (refusal) {
        error.textContent = `${causeOf(refusal).replace(name, label)}.`;
      }
      input.setAttribute('aria-invalid', String(error.textContent !== ''));
    });
    return h('div', {}, row(h('label', { for: name }, label), input, '%'), error);
  }

  #get(name: string): string {
    return this.#preferences.settings.get(name);
  }
}

function row(...children: Child[]): HTMLElement {
  return h('div', { class: 'row' }, ...children);
}

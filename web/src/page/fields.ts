// Form rows that are bound to a setting. A value that the engine refuses is explained under its row.
import { type Child, h } from '../shell/dom.js';
import { causeOf, percentOf } from '../text.js';
import type { Preferences } from './preferences.js';

export const SIDES = Object.fromEntries([2, 3, 4, 5, 6, 7, 8].map((side) => [side, String(side)]));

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
      .map((side, index) => select({ 'aria-label': index ? 'Columns' : 'Rows' }, SIDES, side));
    const node = row(h('span', {}, label), selects[0], '×', selects[1]);
    node.addEventListener('change', () => {
      this.#preferences.change({ [name]: selects.map((side) => side.value).join('x') });
      changed();
    });
    return node;
  }

  /** One of a list. A stored value that is not in it is added. */
  list(name: string, label: string, values: string[], show: (value: string) => string): HTMLElement {
    const options = [...new Set([...values, this.#get(name)])].map((value) => [value, show(value)]);
    const list = select({ id: name }, Object.fromEntries(options), this.#get(name));
    list.addEventListener('change', () => this.#preferences.change({ [name]: list.value }));
    return row(h('label', { for: name }, label), list);
  }

  /** A probability, typed as a percentage. */
  percent(name: string, label: string, changed: () => void): HTMLElement {
    const value = percentOf(this.#get(name));
    return this.#typed(name, label, value, '%', (typed) => {
      this.#preferences.change({ [name]: `${typed}%` });
      changed();
    });
  }

  whole(name: string, label: string, unit: string): HTMLElement {
    return this.#typed(name, label, this.#get(name), unit, (typed) =>
      this.#preferences.change({ [name]: typed }),
    );
  }

  /** `take` gets the text without its unit, and may throw. */
  #typed(
    name: string,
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

  #get(name: string): string {
    return this.#preferences.settings.get(name);
  }
}

export function select(
  attributes: Record<string, string>,
  choices: Record<string, string>,
  chosen: string,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, text]) =>
    h('option', { value, selected: value === chosen }, text),
  );
  return h('select', attributes, ...options);
}

export function note(text: string): HTMLElement {
  return h('p', { class: 'note' }, text);
}

export function row(...children: Child[]): HTMLElement {
  return h('div', { class: 'row' }, ...children);
}

// Small parts of screens and dialogs.

import { type Child, h } from '../../base/dom.js';

/** Choices that are their own numbers. */
export function numbered(values: Iterable<number>): Record<string, string> {
  return Object.fromEntries([...values].map((value) => [value, String(value)]));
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

/** Screen readers say its text whenever that changes. */
export function errorLine(text?: string): HTMLElement {
  return h('p', { class: 'error', role: 'alert' }, text);
}

/** A card's name, with a line about it. */
export function cardText(name: string, line: string, badge?: Child): HTMLElement {
  return h('span', {}, h('b', {}, name), ' ', h('span', { class: 'note' }, line), badge && ' ', badge);
}

// Rebinding: each action lists its keys and gamepad buttons, which can be removed and added to.
import { watchGamepads } from '../../blocks/gamepad.js';
import { keyName, keysOf } from '../../blocks/keys.js';
import { ACTIONS, type Action } from '../../blocks/names.js';
import { button, h, setChildren } from '../../shell/dom.js';
import { causeOf, TEXT } from '../../text.js';
import type { Preferences } from '../preferences.js';

const POLL_MS = 30;
const NAMES = Object.keys(ACTIONS) as Action[];

export function keyEditor(preferences: Preferences): HTMLElement {
  const rows = h('div', { class: 'bindings' });
  const status = h('p', { class: 'note', role: 'status' });
  const label = (action: Action): string => TEXT[ACTIONS[action]];
  const without = (action: Action, code: string): string[] =>
    keysOf(preferences.settings, action).filter((known) => known !== code);

  const change = (values: Record<string, string | undefined>, said: string, focus?: Action): void => {
    try {
      preferences.change(values);
      status.textContent = said;
    } catch (error) {
      status.textContent = `${causeOf(error)}.`;
    }
    setChildren(rows, ...NAMES.map(row));
    if (focus) rows.querySelector<HTMLElement>(`[data-adds=${focus}]`)?.focus();
  };

  /** A key has one action, so it leaves the one that it had. */
  const bind = (action: Action, code: string): void => {
    const values = { [`key-${action}`]: [...without(action, code), code].join(' ') };
    const old = NAMES.find((other) => other !== action && keysOf(preferences.settings, other).includes(code));
    if (old) values[`key-${old}`] = without(old, code).join(' ');
    change(
      values,
      `${keyName(code)} is now ${label(action)}${old ? `, in place of ${label(old)}` : ''}.`,
      action,
    );
  };

  const listen = (action: Action, add: HTMLElement): void => {
    const listening = new AbortController();
    const { signal } = listening;
    const stop = (): void => {
      listening.abort();
      add.textContent = '+';
      status.textContent = '';
    };
    const take = (code: string): void => {
      stop();
      bind(action, code);
    };
    const keyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Tab') return;
      event.preventDefault();
      if (event.key === 'Escape' && action !== 'pause') stop();
      else if (event.code && !event.repeat) take(event.code);
    };
    add.textContent = 'Press a key…';
    add.focus();
    status.textContent = `Press a key or gamepad button for ${label(action)}. Tab cancels.`;
    add.addEventListener('keydown', keyDown, { signal });
    add.addEventListener('blur', stop, { signal });
    watchGamepads(
      (code, down) => down && take(code),
      () => POLL_MS,
      signal,
    );
  };

  const row = (action: Action): HTMLElement => {
    const chip = (code: string): HTMLElement => {
      const remove = (): void =>
        change(
          { [`key-${action}`]: without(action, code).join(' ') },
          `${keyName(code)} is removed.`,
          action,
        );
      const name = `Remove ${keyName(code)} from ${label(action)}`;
      return button({ class: 'chip', 'aria-label': name, title: 'Remove' }, remove, keyName(code));
    };
    const attributes = { class: 'add', 'data-adds': action, 'aria-label': `Add a key for ${label(action)}` };
    const add: HTMLElement = button(attributes, () => add.textContent === '+' && listen(action, add), '+');
    const keys = h('span', {}, ...keysOf(preferences.settings, action).map(chip), add);
    return h('div', { class: 'row' }, h('span', {}, label(action)), keys);
  };

  const defaults = Object.fromEntries(NAMES.map((action) => [`key-${action}`, undefined]));
  const reset = button({}, () => change(defaults, 'The keys are back to their defaults.'), 'Reset keys');
  setChildren(rows, ...NAMES.map(row));
  return h('div', { class: 'side' }, rows, h('div', { class: 'actions' }, status, reset));
}

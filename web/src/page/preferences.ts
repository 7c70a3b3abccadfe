// The page's stored settings, and the theme that they give the page itself.
import { Settings } from '../engine.js';
import type { Notice } from '../shell/notices.js';
import { readSystem, watchSystem } from '../shell/system.js';
import { Kept } from '../storage/kept.js';
import type { Store } from '../storage/store.js';
import { SETTINGS_KEY } from './storage-keys.js';

export class Preferences {
  readonly settings = new Settings();
  readonly #kept: Kept;
  readonly #listeners: (() => void)[] = [];
  #unreported: Notice | undefined;
  #report = (notice: Notice): void => {
    this.#unreported = notice;
  };

  constructor(store: Store) {
    this.#kept = new Kept(store, SETTINGS_KEY, this.settings);
    this.#refresh();
    this.#paintPage();
    watchSystem(() => this.#paintPage());
  }

  /** Throws, and changes nothing, if a value is not allowed. `undefined` restores the default. */
  change(values: Record<string, string | undefined>): void {
    this.#refresh();
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined) this.settings.reset(name);
      else this.settings.set(name, value);
    }
    this.#kept.save();
    this.#paintPage();
    for (const listener of this.#listeners) listener();
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Settings are read before there is anywhere to show a problem with them. */
  reportTo(report: (notice: Notice) => void): void {
    this.#report = report;
    if (this.#unreported) report(this.#unreported);
  }

  #refresh(): void {
    const problem = this.#kept.refresh();
    if (problem)
      this.#report({
        topic: 'settings',
        text: `Your settings could not all be read: ${problem.message}. A copy is kept.`,
      });
  }

  #paintPage(): void {
    readSystem(this.settings);
    const root = document.documentElement;
    root.dataset.theme = this.settings.theme;
    root.classList.toggle('still', this.settings.still);
    const colour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  }
}

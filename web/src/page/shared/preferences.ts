// The page's stored settings, and the theme that they give the page itself.
import { Options, type Profile, type Setting } from '../../base/engine.js';
import { readSystem, watchSystem } from '../../base/system.js';
import { Phrases } from '../../base/words.js';

export class Preferences {
  readonly options = new Options(new Phrases());
  readonly #profile: Profile;
  readonly #listeners: (() => void)[] = [];

  constructor(profile: Profile) {
    this.#profile = profile;
    this.refresh();
    watchSystem(() => this.#paintPage());
  }

  /** Throws, and changes nothing, if a value is not allowed. `undefined` restores the default. */
  change(values: Partial<Record<Setting, string | undefined>>): void {
    this.#profile.changeSettings(
      Object.entries(values).map(([setting, value]) => ({ setting: setting as Setting, value })),
    );
    this.refresh();
  }

  /** Takes up what is stored. */
  refresh(): void {
    // The speed of autoplay belongs to the game on the board, and is not stored.
    const speed = this.options.get('autoplay-speed');
    this.#profile.readSettings(this.options);
    this.options.set('autoplay-speed', speed);
    this.#paintPage();
    for (const listener of this.#listeners) listener();
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  #paintPage(): void {
    readSystem(this.options);
    const root = document.documentElement;
    root.dataset.theme = this.options.theme;
    root.classList.toggle('still', this.options.still);
    const colour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  }
}

// Shows what the address names: a game, or one of the screens around the games.
import { h, isFramed, setChildren } from '../base/dom.js';
import { type GameKind, type Profile, type Route, readAddress, type StoredGame } from '../base/engine.js';
import { BlocksPage } from './blocks/page.js';
import type { Games } from './library/games.js';
import { MergePage } from './merge/page.js';
import { type Place, screenAt } from './places/screens.js';
import { openShare } from './share/dialog.js';
import { closeDialogs } from './shared/dialog.js';
import type { GamePage } from './shared/game-page.js';
import type { Preferences } from './shared/preferences.js';
import { fragmentOf, isFirstAddress, markAddress, pushFragment, reviewAddress } from './shared/route.js';

export class Stage implements Games {
  readonly node = h('main');
  readonly profile: Profile;
  readonly preferences: Preferences;
  /** Called when another game or screen comes on. */
  moved: (place: Place) => void = () => undefined;
  /** The game on the board, which waits out of sight while a screen is shown. */
  current: GamePage;
  /** Its address. */
  gameFragment = '#2048';
  /** It need not be in storage, which may be blocked. */
  reviewed: StoredGame | undefined;
  readonly #pages: Record<GameKind, GamePage>;
  #screen: AbortController | undefined;

  constructor(profile: Profile, preferences: Preferences) {
    this.profile = profile;
    this.preferences = preferences;
    this.#pages = { 2048: new MergePage(this), blocks: new BlocksPage(this) };
    this.current = this.#pages[2048];
    addEventListener('hashchange', () => {
      // They speak of what was shown.
      closeDialogs();
      this.follow();
    });
  }

  page(name: GameKind): GamePage {
    return this.#pages[name];
  }

  go(route: Route): Promise<void> {
    return this.open(fragmentOf(route));
  }

  open(fragment: string): Promise<void> {
    pushFragment(fragment);
    return this.follow();
  }

  back(): void {
    if (isFirstAddress()) this.open(this.gameFragment);
    else history.back();
  }

  async follow(): Promise<void> {
    const { hash } = location;
    markAddress();
    const screen = screenAt(hash);
    if (!screen) return this.#enter(hash, true);
    // Screens ask things of the game on the board, so it has to be open.
    if (!this.current.element.state) await this.reenter();
    if (hash !== location.hash) return;
    const signal = this.#leaveScreen();
    document.documentElement.dataset.screen = screen.isInner ? 'inner' : 'place';
    const node = screen.build(this, signal);
    setChildren(this.node, node);
    document.title = `${node.querySelector('h2')?.textContent} · Tilefall`;
    this.moved(screen.place);
    this.refocus();
  }

  reenter(): Promise<void> {
    return this.#enter(this.gameFragment, false);
  }

  refocus(): void {
    // In a frame, the host's page keeps the keys until the visitor comes here.
    if (document.querySelector('dialog[open]') || (isFramed() && !document.hasFocus())) return;
    if (this.current.element.isConnected) this.current.element.focus();
    else if (!this.node.contains(document.activeElement)) this.node.querySelector('h2')?.focus();
  }

  review(game: StoredGame): void {
    this.reviewed = game;
    closeDialogs();
    this.open(reviewAddress(game.id));
  }

  share(): void {
    openShare(this.current, this);
  }

  freeSpace(): void {
    this.open('#progress/free-space');
  }

  async #enter(fragment: string, shows: boolean): Promise<void> {
    const [{ hash }, { options }] = [location, this.preferences];
    const address = readAddress(fragment, options);
    const { route, slot } = address;
    if (this.profile.isAway(route, slot)) await this.profile.recallSlot(route, slot);
    if (hash !== location.hash) return;
    this.current = this.page(route.game);
    this.gameFragment = fragmentOf(route);
    if (shows && !this.current.element.isConnected) {
      closeDialogs();
      this.#leaveScreen();
      // The game may be played on from here.
      this.reviewed = undefined;
      // Only 2048 has a control for it.
      options.reset('autoplay-speed');
      document.documentElement.dataset.screen = 'game';
      document.title = 'Tilefall';
      setChildren(this.node, this.current.element);
    }
    if (shows) {
      this.moved('play');
      this.refocus();
    }
    await this.current.show(address);
  }

  /** Gives the signal that ends the next screen. */
  #leaveScreen(): AbortSignal {
    this.#screen?.abort();
    this.#screen = new AbortController();
    return this.#screen.signal;
  }
}

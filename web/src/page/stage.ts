// Shows the game that the address names, one at a time.
import { h, isFramed, setChildren } from '../base/dom.js';
import { type GameKind, type Profile, type Route, readAddress } from '../base/engine.js';
import { BlocksPage } from './blocks/page.js';
import type { Games } from './library/games.js';
import { GamesDialog } from './library/games-dialog.js';
import { MergePage } from './merge/page.js';
import { closeDialogs } from './shared/dialog.js';
import type { GamePage } from './shared/game-page.js';
import { Preferences } from './shared/preferences.js';
import { pushRoute } from './shared/route.js';

export class Stage implements Games {
  readonly node = h('main');
  readonly profile: Profile;
  readonly preferences: Preferences;
  /** Called when another game comes on. */
  switched: (name: GameKind) => void = () => undefined;
  current: GamePage;
  readonly #pages: Record<GameKind, GamePage>;

  constructor(profile: Profile) {
    this.profile = profile;
    this.preferences = new Preferences(profile);
    this.#pages = { 2048: new MergePage(this), blocks: new BlocksPage(this) };
    this.current = this.#pages[2048];
    addEventListener('hashchange', () => {
      // They speak of the game that was on the board.
      closeDialogs();
      this.follow();
    });
  }

  page(name: GameKind): GamePage {
    return this.#pages[name];
  }

  go(route: Route): Promise<void> {
    pushRoute(route);
    return this.follow();
  }

  async follow(): Promise<void> {
    const [{ hash }, { options }] = [location, this.preferences];
    const address = readAddress(hash, options);
    const { route, slot } = address;
    if (this.profile.isAway(route, slot)) await this.profile.recallSlot(route, slot);
    if (hash !== location.hash) return;
    this.current = this.page(route.game);
    if (!this.current.element.isConnected) {
      closeDialogs();
      // Only 2048 has a control for it.
      options.reset('autoplay-speed');
      setChildren(this.node, this.current.element);
      this.switched(route.game);
    }
    // In a frame, the host's page keeps the keys until the visitor comes here.
    if (!isFramed() || document.hasFocus()) this.refocus();
    await this.current.show(address);
  }

  refocus(): void {
    if (!document.querySelector('dialog[open]')) this.current.element.focus();
  }

  makeRoom(): void {
    new GamesDialog(this).open(true);
  }
}

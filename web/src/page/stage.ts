// Shows the game that the address names, one at a time.
import type { Settings } from '../engine.js';
import { h, setChildren } from '../shell/dom.js';
import { BlocksPage } from './blocks/page.js';
import { closeDialogs } from './dialog.js';
import type { GamePage } from './game-page.js';
import { MergePage } from './merge/page.js';
import type { Preferences } from './preferences.js';
import { parseRoute, pushRoute } from './route.js';

export class Stage {
  readonly node = h('main');
  /** Called when another game comes on. */
  switched: (name: string) => void = () => undefined;
  readonly merge: MergePage;
  readonly blocks: BlocksPage;
  readonly #pages: GamePage[];
  readonly #settings: Settings;

  constructor(preferences: Preferences) {
    this.#settings = preferences.settings;
    this.merge = new MergePage(preferences);
    this.blocks = new BlocksPage(preferences);
    this.#pages = [this.merge, this.blocks];
    addEventListener('hashchange', () => this.follow());
  }

  get current(): GamePage {
    return this.page(parseRoute(location.hash).game);
  }

  /** 2048 stands in for a game that does not exist, and says so. */
  page(name: string): GamePage {
    return this.#pages.find((page) => page.name === name) ?? this.merge;
  }

  /** Brings on the game called `name`, unless it is on already. */
  async open(name: string): Promise<GamePage> {
    if (name !== this.current.name) {
      pushRoute({ game: name, query: '' });
      await this.follow();
    }
    return this.current;
  }

  async follow(): Promise<void> {
    const page = this.current;
    // An element that has not started yet follows the address as it does.
    const started = page.element.state !== null;
    if (!page.element.isConnected) {
      closeDialogs();
      // Only 2048 has a control for it.
      this.#settings.reset('autoplay-speed');
      setChildren(this.node, page.element);
      this.switched(page.name);
    }
    page.element.focus();
    if (started) page.follow();
    await page.element.ready;
  }
}

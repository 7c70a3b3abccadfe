// 2048 on the page: which game the address and the settings ask for.
import { MergeDeal, MergeSession } from '../engine.js';
import type { MergeController } from '../merge/controller.js';
import { type MergeMount, mergeMounts, Tilefall2048 } from '../merge/element.js';
import { button, h, setChildren } from '../shell/dom.js';
import { BACK, icon } from '../shell/icons.js';
import type { Notice } from '../shell/notices.js';
import type { Keeper } from '../storage/keeper.js';
import { causeOf, formatNumber } from '../text.js';
import { showDay, today } from './dates.js';
import type { Preferences } from './preferences.js';
import { parseRoute, pushRoute } from './route.js';

const GAME = '2048';

export class MergePage {
  readonly element = new Tilefall2048();
  readonly #mount = mergeMounts.get(this.element) as MergeMount;
  readonly #preferences: Preferences;

  constructor(storageKey: string, preferences: Preferences) {
    this.#preferences = preferences;
    this.element.setAttribute('storage-key', storageKey);
    const { settings } = preferences;
    this.#mount.fillPage({
      surface: document.body,
      settings,
      dealFirst: (controller) => this.#follow(controller),
    });
    preferences.onChange(() => this.#mount.restyle());
    addEventListener('hashchange', () => this.element.ready.then(() => this.#follow()));
  }

  get keeper(): Keeper<MergeSession> {
    return this.#mount.controller.keeper;
  }

  /** Throws if the text is not a sound game. */
  read(text: string): MergeSession {
    return MergeSession.read(text, this.#preferences.settings);
  }

  notify(notice: Notice): void {
    this.#mount.notices.show(notice);
  }

  fail(notice: Notice): void {
    this.#mount.fail(notice);
  }

  playDaily(): void {
    this.go(`daily=${today()}`);
  }

  /** Goes to the game that a link's query names or, with none, to the player's own. */
  go(query = ''): void {
    pushRoute({ game: GAME, query });
    this.#follow();
    this.element.focus();
  }

  /** Goes to where a game like this one is played, so that it can be opened there. */
  prepareFor({ daily, rows, columns, fourChance }: MergeSession): void {
    if (!daily) this.#preferences.change({ size: `${rows}x${columns}`, 'four-chance': fourChance });
    this.go(daily && `daily=${daily}`);
  }

  /** A link's game has a slot of its own, so following a link leaves the player's own game as it was. */
  #follow(controller: MergeController = this.#mount.controller): void {
    this.#mount.notices.clear('link');
    const linked = this.#linkedDeal();
    const target = linked?.target;
    controller.enter(linked ?? this.#ownDeal());
    if (!linked) {
      setChildren(this.element);
      return;
    }
    const { daily } = controller.keeper.session;
    const details = [daily && showDay(daily), target && `Beat ${formatNumber(target)}`]
      .filter(Boolean)
      .join(' · ');
    setChildren(
      this.element,
      h(
        'p',
        { slot: 'title', class: 'linked' },
        h('b', {}, daily ? 'Daily' : 'Challenge'),
        h('span', {}, details || 'Same tiles for all'),
      ),
      button({ slot: 'tools', class: 'plain back' }, () => this.go(), icon(BACK), 'My game'),
    );
  }

  #linkedDeal(): MergeDeal | undefined {
    const { game, query } = parseRoute(location.hash);
    try {
      if (game !== GAME) throw new Error(`there is no game called "${game.slice(0, 32)}"`);
      return query ? MergeDeal.fromLink(query) : undefined;
    } catch (error) {
      this.fail({ topic: 'link', text: `That link could not be opened: ${causeOf(error)}.` });
      return undefined;
    }
  }

  #ownDeal(): MergeDeal {
    const deal = new MergeDeal();
    for (const name of ['size', 'four-chance']) deal.set(name, this.#preferences.settings.get(name));
    return deal;
  }
}

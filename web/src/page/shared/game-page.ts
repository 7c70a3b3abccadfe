// A game on the page: its element, the link that it shows, and what the dialogs need to know of it.
import { type Child, setChildren } from '../../base/dom.js';
import type {
  Address,
  ChallengeLink,
  GameKind,
  Options,
  Profile,
  Route,
  StoredGame,
} from '../../base/engine.js';
import { say } from '../../base/words.js';
import type { Controller } from '../../elements/shared/controller.js';
import { type GameElement, mounts } from '../../elements/shared/game-element.js';
import type { Mount } from '../../elements/shared/mount.js';
import type { Notice } from '../../elements/shared/notices.js';
import { PAGE_KEY } from '../../storage/page-key.js';
import { Banner } from './banner.js';
import { pageCoach } from './coach.js';
import type { Fields } from './fields.js';
import type { Preferences } from './preferences.js';
import type { Timeline } from './timeline.js';

/** What a game needs of the page around it. */
export interface Surroundings {
  readonly profile: Profile;
  readonly preferences: Preferences;
  /** Resolves once that game is on the board. */
  go(route: Route): Promise<void>;
  /** Gives the keys back to the board, once no dialog is left. */
  refocus(): void;
  makeRoom(): void;
}

/** The sections of the settings dialog that come before, among and after those that both games share. */
export type SettingSections = Record<'before' | 'look' | 'after', Child[]>;

export abstract class GamePage<C extends Controller = Controller> {
  abstract readonly name: GameKind;
  readonly element: GameElement<unknown>;
  protected readonly page: Surroundings;
  readonly #mount: Mount<C>;
  #link = '';
  #banner: Banner | undefined;

  constructor(element: GameElement<unknown>, page: Surroundings) {
    this.element = element;
    this.page = page;
    this.#mount = mounts.get(element) as Mount<C>;
    element.setAttribute('storage-key', PAGE_KEY);
    this.#mount.fillPage({
      surface: document.body,
      options: this.options,
      coach: pageCoach,
      makeRoom: () => page.makeRoom(),
      query: () => this.#link,
    });
    element.addEventListener('tilefall-change', () => this.#banner?.update());
    page.preferences.onChange(() => this.#mount.restyle());
  }

  /** Throws if the text is not a sound game. */
  abstract timeline(text: string): Timeline;
  abstract review(game: StoredGame): void;
  abstract describeChallenge(link: ChallengeLink): string;
  abstract settings(fields: Fields): SettingSections;
  /** Buttons that the page adds to the element. */
  protected abstract tools(): Child[];

  get controller(): C {
    return this.#mount.controller;
  }

  protected get options(): Options {
    return this.page.preferences.options;
  }

  notify(notice: Notice): void {
    this.#mount.view.notices.show(notice);
  }

  fail(notice: Notice): void {
    this.#mount.fail(notice);
  }

  /** Goes to the game that a link's query names or, with none, to the player's own. */
  go(query = ''): Promise<void> {
    return this.page.go({ game: this.name, query });
  }

  /** A link's game has a slot of its own, so following a link leaves the player's own game as it was. */
  async show({ route, link, problem }: Address): Promise<void> {
    this.#link = link;
    this.#banner = undefined;
    this.#mount.view.notices.clear('link');
    if (this.element.state) this.controller.enter(link);
    else await this.element.ready;
    if (link !== this.#link) return;
    if (problem) this.fail({ topic: 'link', text: say('unreadableLink', { cause: problem }) });
    if (route.query) this.#banner = new Banner(this.controller.game, () => this.go());
    setChildren(this.element, this.#banner?.node, ...this.tools());
  }

  /** Puts a stored game on the board. The one that was there is kept. */
  async playOn(stored: StoredGame): Promise<void> {
    const recalled = await this.page.profile.recall(stored);
    await this.#goTo(recalled);
    this.controller.saver.run(() => this.controller.game.playOn(recalled));
  }

  /** Plays on in a copy of a game, from after `count` moves or pieces. */
  protected async playFrom(stored: StoredGame, count: number): Promise<void> {
    await this.#goTo(stored);
    this.controller.saver.run(() => this.controller.game.playFrom(stored.text, count));
  }

  #goTo(stored: StoredGame): Promise<void> {
    return this.page.go(this.page.profile.routeOfGame(stored, this.options));
  }
}

// A game on the page: its element, the link that it shows, and what the screens and dialogs need to know of it.
import { button, type Child, setChildren, setText } from '../../base/dom.js';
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
import type { Review } from '../../coach/protocol.js';
import type { Controller } from '../../elements/shared/controller.js';
import { type GameElement, mounts } from '../../elements/shared/game-element.js';
import type { Mount } from '../../elements/shared/mount.js';
import type { Notice } from '../../elements/shared/notices.js';
import { PAGE_KEY } from '../../storage/page-key.js';
import { Banner, tellChallenge } from './banner.js';
import { pageCoach } from './coach.js';
import { today } from './dates.js';
import type { Fields } from './fields.js';
import type { Guide } from './guide.js';
import type { Preferences } from './preferences.js';
import { Result } from './result.js';
import { recall, remember } from './route.js';
import type { ReviewBoard, Timeline } from './timeline.js';

/** What a game needs of the page around it. */
export interface Surroundings {
  readonly profile: Profile;
  readonly preferences: Preferences;
  /** Resolves once that game is on the board. */
  go(route: Route): Promise<void>;
  /** Goes to an address. */
  open(fragment: string): Promise<void>;
  /** To the address before this one, without leaving the page. */
  back(): void;
  /** Gives the keys back to the board or the screen, once no dialog is left. */
  refocus(): void;
  review(game: StoredGame): void;
  share(): void;
  freeSpace(): void;
}

/** The sections of the settings dialog that come before and after those that both games share. */
export type SettingSections = Record<'before' | 'after', Child[]>;

export abstract class GamePage<C extends Controller = Controller> {
  abstract readonly name: GameKind;
  readonly element: GameElement<unknown>;
  protected abstract readonly guide: Guide<C['state']>;
  protected readonly surroundings: Surroundings;
  readonly #mount: Mount<C>;
  readonly #result: Result;
  readonly #share = button({ slot: 'actions' }, () => this.surroundings.share());
  readonly #resultActions = [
    button({ slot: 'actions' }, () => this.openReview(), say('review')),
    this.#share,
  ];
  #link = '';
  /** The moves or pieces of the last state, and the last day that was counted for the streak. */
  #played = { count: 0, day: '' };
  #banner: Banner | undefined;

  constructor(element: GameElement<unknown>, surroundings: Surroundings) {
    this.element = element;
    this.surroundings = surroundings;
    this.#mount = mounts.get(element) as Mount<C>;
    this.#result = new Result(surroundings.profile, (review) => this.lesson(review));
    element.setAttribute('storage-key', PAGE_KEY);
    this.#mount.fillPage({
      surface: document.body,
      options: this.options,
      coach: pageCoach,
      freeSpace: () => surroundings.freeSpace(),
      query: () => this.#link,
    });
    element.addEventListener('tilefall-change', (event) => this.changed((event as CustomEvent).detail));
    surroundings.preferences.onChange(() => this.#mount.restyle());
  }

  /** Throws if the text is not a sound game. */
  abstract timeline(text: string): Timeline;
  abstract reviewBoard(text: string): ReviewBoard;
  abstract describeChallenge(link: ChallengeLink): string;
  abstract modes(): HTMLElement;
  abstract settings(fields: Fields): SettingSections;
  /** The one thing to learn from a game. */
  protected abstract readonly lesson: (review: Review) => string;
  /** The moves or pieces so far. */
  protected abstract length(state: C['state']): number;
  /** Shows the ghost of the game's link, and says whether there is a sound one. */
  protected abstract beginGhost(): boolean;
  /** What else the page adds to the element. */
  protected abstract additions(): Child[];

  get controller(): C {
    return this.#mount.controller;
  }

  /** Whether the game answers a friend's challenge. */
  get isReply(): boolean {
    return this.controller.game.challenge !== undefined && !recall('isOwnRace');
  }

  protected get options(): Options {
    return this.surroundings.preferences.options;
  }

  notify(notice: Notice): void {
    this.#mount.view.notices.show(notice);
  }

  clearNotice(topic: string): void {
    this.#mount.view.notices.clear(topic);
  }

  fail(notice: Notice): void {
    this.#mount.fail(notice);
  }

  /** Goes to the game that a link's query names or, with none, to the player's own. */
  go(query = ''): Promise<void> {
    return this.surroundings.go({ game: this.name, query });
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
    const { game, state } = this.controller;
    if (!this.beginGhost() && game.hasGhost) this.notify({ topic: 'link', text: say('ghostDamaged') });
    if (route.query) this.#banner = new Banner(game, () => this.go());
    const isNew =
      !game.hasGivenStart &&
      this.surroundings.profile.bests(this.options).every((best) => best.game !== this.name);
    this.guide.begin(state, isNew);
    const guide = this.guide.isShown && this.guide.node;
    setChildren(
      this.element,
      this.#banner?.node,
      guide,
      this.#result.node,
      ...this.#resultActions,
      ...this.additions(),
    );
    // Its review may have been cancelled on another screen.
    this.#result.show(undefined, this.options);
    this.changed(state);
  }

  /** Puts a stored game on the board. The one that was there is kept. */
  async playOn(stored: StoredGame): Promise<void> {
    const recalled = await this.surroundings.profile.recall(stored);
    await this.#goTo(recalled);
    this.controller.saver.run(() => this.controller.game.playOn(recalled));
  }

  /** Plays on in a copy of a game, from after `count` moves or pieces. */
  async playFrom(stored: StoredGame, count: number): Promise<void> {
    await this.#goTo(stored);
    this.controller.saver.run(() => this.controller.game.playFrom(stored.text, count));
  }

  /** Starts a race that `routeOfRace` gave, against a friend's game or the player's own. */
  async race(route: Route, isOwnRace: boolean): Promise<void> {
    await this.surroundings.go(route);
    remember({ isOwnRace });
    const { saver, game } = this.controller;
    saver.run(() => game.startAnew());
  }

  protected openReview(): void {
    this.controller.takeOver();
    this.surroundings.review(this.controller.game.storedGame());
  }

  protected changed(state: C['state']): void {
    const isOver = state.over && this.element.isConnected;
    this.#notePlay(this.length(state));
    this.#banner?.update();
    this.guide.follow(state);
    this.#result.show(isOver ? this.controller.game.storedGame().text : undefined, this.options);
    if (isOver) {
      setText(this.#share, say(this.isReply ? 'reply' : 'share'));
      setText(this.#result.challenge, tellChallenge(this.controller.game));
    }
    for (const action of this.#resultActions) action.toggleAttribute('hidden', !isOver);
  }

  #notePlay(count: number): void {
    const day = count === this.#played.count + 1 ? today() : this.#played.day;
    // It can wait until the move has been painted.
    if (day !== this.#played.day) setTimeout(() => this.surroundings.profile.notePlay(), 100);
    this.#played = { count, day };
  }

  #goTo(stored: StoredGame): Promise<void> {
    return this.surroundings.go(this.surroundings.profile.routeOfGame(stored, this.options));
  }
}

// A game on the page: which deal the address and the settings ask for, and what the dialogs need to know of it.
import type { Controller, Deal, Played } from '../shell/controller.js';
import { type Child, setChildren } from '../shell/dom.js';
import { download } from '../shell/download.js';
import { type GameElement, mounts } from '../shell/game-element.js';
import type { Mount } from '../shell/mount.js';
import type { Notice } from '../shell/notices.js';
import type { Keeper } from '../storage/keeper.js';
import type { Stored } from '../storage/shelf.js';
import { causeOf } from '../text.js';
import { Banner, type Progress } from './banner.js';
import { pageCoach } from './coach.js';
import { today } from './dates.js';
import type { Fields } from './fields.js';
import type { Preferences } from './preferences.js';
import { parseRoute, pushRoute } from './route.js';
import { STORAGE_KEY } from './storage-keys.js';
import type { Summary } from './summary.js';
import type { Timeline } from './viewer.js';

export interface PageSession extends Played {
  /** The query of a link that starts this game again. */
  readonly query: string;
  readonly daily: string | undefined;
}

export abstract class GamePage<S extends PageSession = PageSession, D extends Deal<S> = Deal<S>> {
  /** As the address spells it. */
  abstract readonly name: string;
  readonly element: GameElement<unknown>;
  protected readonly preferences: Preferences;
  readonly #mount: Mount<Controller<unknown, S, D>>;
  #banner: Banner | undefined;

  constructor(element: GameElement<unknown>, preferences: Preferences) {
    this.element = element;
    this.preferences = preferences;
    this.#mount = mounts.get(element) as Mount<Controller<unknown, S, D>>;
    element.setAttribute('storage-key', STORAGE_KEY);
    const { settings } = preferences;
    this.#mount.fillPage({
      surface: document.body,
      settings,
      coach: pageCoach,
      dealFirst: (first) => this.follow(first),
    });
    element.addEventListener('tilefall-change', (event) => this.#banner?.show((event as CustomEvent).detail));
    preferences.onChange(() => this.#mount.restyle());
  }

  /** Throws if the text is not a sound game. */
  abstract read(text: string): S;
  /** Throws if the query is not a sound link. */
  abstract readLink(query: string): D;
  abstract summarise(session: S): Summary;
  abstract timeline(session: S): Timeline;
  /** What a challenge link says of the game on the board: its result to beat, if it has one, and in words. */
  abstract challenge(): { target: number; text: string };
  abstract holdsBest(session: S): boolean;
  /** The sections of the settings dialog that come before and after those that both games share. */
  abstract settings(fields: Fields): { before: Child[]; look: Child[]; after: Child[] };
  /** Opens the review of a stored game. */
  abstract review(text: string): void;
  /** Buttons that give a stored game in other forms than its own. */
  exports?(session: S): Child[];
  protected abstract ownDeal(): D;
  /** Makes games like `session` the player's own kind. */
  protected abstract adopt(session: S): void;
  /** Whether its result is a time. */
  protected abstract isRace(session: S): boolean;
  /** Buttons that the page adds to the element. */
  protected tools(): Child[] {
    return [];
  }

  get keeper(): Keeper<S> {
    return this.#mount.controller.keeper;
  }

  send(command: string): void {
    this.#mount.controller.send(command);
  }

  stopAutoplay(): void {
    this.#mount.controller.takeOver();
  }

  /** Gives the keys back to the board, once no dialog is left. */
  refocus(): void {
    if (!document.querySelector('dialog')) this.element.focus();
  }

  notify(notice: Notice): void {
    this.#mount.view.notices.show(notice);
  }

  fail(notice: Notice): void {
    this.#mount.fail(notice);
  }

  playDaily(): void {
    this.go(`daily=${today()}`);
  }

  /** Goes to the game that a link's query names or, with none, to the player's own. */
  go(query = ''): void {
    pushRoute({ game: this.name, query });
    this.follow();
    this.element.focus();
  }

  /** Whether looking through this game would count as help. */
  isHidden(_: Stored): boolean {
    return false;
  }

  /** The game as it is now stored, to look through. Any help that this gives is stored with it. */
  study(stored: Stored): Stored {
    return stored;
  }

  export({ text }: Stored): void {
    download(`${this.name}-${this.withSession(text, ({ score }) => score)}`, text);
  }

  /** Reads a game for the length of one call. Throws if the text is not a sound one. */
  withSession<Result>(text: string, use: (session: S) => Result): Result {
    const session = this.read(text);
    try {
      return use(session);
    } finally {
      session.free();
    }
  }

  /** Puts a stored game on the board. The one that was there is kept. */
  reopen(stored: Stored): void {
    this.withSession(stored.text, (session) => this.#prepareFor(session));
    this.keeper.reopen(stored);
  }

  /** Plays on from `session`, which is used up. The game on the board is kept. */
  open(session: S): void {
    this.#prepareFor(session);
    this.keeper.load(session.saveText());
    session.free();
  }

  /** A link's game has a slot of its own, so following a link leaves the player's own game as it was. */
  follow(controller = this.#mount.controller): void {
    this.#mount.view.notices.clear('link');
    const linked = this.#linkedDeal();
    const link = linked && { query: linked.query, target: linked.target };
    this.#banner = undefined;
    controller.enter(linked ?? this.ownDeal());
    const { session } = controller.keeper;
    if (link)
      this.#banner = new Banner({ ...link, daily: session.daily, race: this.isRace(session) }, () =>
        this.go(),
      );
    this.#banner?.show(controller.state as Progress);
    setChildren(this.element, this.#banner?.node, ...this.tools());
  }

  /** Goes to where a game like this one is played, so that it can be opened there. */
  #prepareFor(session: S): void {
    if (!session.daily) this.adopt(session);
    this.go(session.daily && `daily=${session.daily}`);
  }

  #linkedDeal(): D | undefined {
    const { game, query } = parseRoute(location.hash);
    try {
      if (game !== this.name) throw new Error(`there is no game called "${game.slice(0, 32)}"`);
      return query ? this.readLink(query) : undefined;
    } catch (error) {
      this.fail({ topic: 'link', text: `That link could not be opened: ${causeOf(error)}.` });
      return undefined;
    }
  }
}

// Holds the game being played, and sees to it that no game is ever lost.
import type { Records } from '../engine.js';
import { download } from '../shell/download.js';
import type { Notice, Notices } from '../shell/notices.js';
import type { Words } from '../shell/words.js';
import { causeOf } from '../text.js';
import { RecordBook } from './record-book.js';
import { Shelf, type Stored } from './shelf.js';
import type { Store, Trouble } from './store.js';

export interface Session {
  readonly score: number;
  saveText(): string;
  replayText(): string;
  stamp(seconds: number): void;
  record(records: Records): boolean;
  free(): void;
}

/** What becomes of a game that is put aside: it is dropped, kept, or kept with an offer to go back to it. */
export type Worth = 'nothing' | 'keeping' | 'offering';

export interface Owner<S> {
  /** The game's name in storage keys and file names. */
  kind: string;
  /** Throws if the text is not a sound game. */
  read(text: string): S;
  worth(session: S): Worth;
  /** The session is now another one. */
  replaced(fresh: boolean): void;
  view: { notices: Notices; words: Words };
  fail(notice: Notice): void;
}

export const PUT_ASIDE = 'put-aside';
/** A deferred save waits for the frame, and a millisecond more for each hundred characters it had last time. */
const AFTER_FRAME_MS = 20;
const CHARACTERS_A_MS = 100;

export class Keeper<S extends Session> {
  readonly shelf: Shelf;
  readonly #book: RecordBook;
  readonly #owner: Owner<S>;
  #session: S | undefined;
  #trouble: Trouble | undefined;
  #unsaved = false;
  #saveTimer: number | undefined;
  #savedLength = 0;
  #showsOnly = false;

  constructor(store: Store, owner: Owner<S>) {
    this.shelf = new Shelf(store, owner.kind);
    this.#book = new RecordBook(this.shelf, owner);
    this.#owner = owner;
  }

  get session(): S {
    if (!this.#session) throw new Error('no game has been dealt');
    return this.#session;
  }

  get #words(): Words {
    return this.#owner.view.words;
  }

  get records(): Records {
    return this.#book.records;
  }

  /** The session is for show: it is not stored, and sets no record. */
  get showsOnly(): boolean {
    return this.#showsOnly;
  }

  showOnly(session: S): void {
    this.flush();
    if (!this.#showsOnly && !this.isWorthKeeping(this.session)) this.shelf.remove(this.shelf.currentId);
    this.#session?.free();
    this.#session = session;
    this.#showsOnly = true;
    this.#owner.replaced(true);
  }

  /** Makes a session that was for show the player's own. */
  keep(): void {
    if (!this.#showsOnly) return;
    this.#showsOnly = false;
    this.shelf.take();
    this.save();
  }

  /** Resumes the game in `slot`, or starts one there. */
  enter(slot: string, start: () => S): void {
    this.flush();
    this.catchUp();
    this.#owner.view.notices.clear(PUT_ASIDE);
    const stored = this.shelf.enter(slot);
    const resumed = stored && this.#readOrReport(stored);
    if (resumed) this.#replace(resumed, stored);
    else this.#replace(start());
  }

  /** Plays another game in this slot, and offers the way back to the present one. */
  switchTo(session: S, stored?: Stored): void {
    this.flush();
    this.catchUp();
    const previous = { id: this.shelf.currentId, text: this.session.saveText() };
    if (previous.id !== stored?.id && !this.#showsOnly) {
      const worth = this.#owner.worth(this.session);
      if (worth === 'nothing') this.shelf.remove(previous.id);
      if (worth === 'offering') this.#offerBack(previous);
    }
    this.#replace(session, stored);
  }

  /** Throws, and changes nothing, if the text is not a sound game. */
  load(text: string): void {
    const session = this.#owner.read(text);
    const same = session.saveText();
    this.switchTo(
      session,
      this.shelf.all().find((stored) => stored.text === same),
    );
  }

  reopen(game: Stored): void {
    const latest = this.shelf.get(game.id) ?? game;
    const session = this.#readOrReport(latest);
    if (session) this.switchTo(session, latest);
  }

  /** Stores the game after a change that the player made. */
  save(): void {
    this.#markSaved();
    if (this.#showsOnly) return;
    this.session.stamp(Date.now() / 1000);
    const text = this.session.saveText();
    this.#savedLength = text.length;
    this.shelf.save(text);
    this.#book.enter(this.session);
    this.#checkStorage();
  }

  /** Notes a change in a game that runs on. It is stored `soon`, or else with the next one that is. */
  changed(soon: boolean): void {
    this.#unsaved = true;
    if (soon)
      this.#saveTimer ??= setTimeout(
        () => this.flush(),
        AFTER_FRAME_MS + this.#savedLength / CHARACTERS_A_MS,
      );
  }

  flush(): void {
    if (!this.#unsaved) return;
    this.catchUp();
    this.save();
  }

  /** Whether the list of past games should show this one. */
  isWorthKeeping(session: S): boolean {
    return this.#owner.worth(session) !== 'nothing';
  }

  /** Takes up what other tabs have stored, and says whether this game had moved on. */
  catchUp(): boolean {
    this.#book.refresh();
    const newer = this.#showsOnly ? undefined : this.shelf.changedElsewhere();
    if (!newer) return false;
    // If both tabs have moved on, or the text is unreadable, it stays and this tab's game takes a new key.
    const session = this.#unsaved ? undefined : this.#readOrReport(newer);
    this.#replace(session ?? this.session, session && newer);
    return session !== undefined;
  }

  export(): void {
    download(`${this.#owner.kind}-${this.session.score}`, this.session.saveText());
  }

  #replace(session: S, stored?: Stored): void {
    if (this.#session !== session) this.#session?.free();
    this.#session = session;
    this.#showsOnly = false;
    this.#markSaved();
    this.shelf.take(stored);
    if (!stored || !this.shelf.get(stored.id)) this.shelf.save(session.saveText());
    // A game sets a record only by being played here, so a friend's replay takes nobody's best.
    this.#checkStorage();
    this.#owner.replaced(!stored && !this.isWorthKeeping(session));
  }

  #markSaved(): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    this.#unsaved = false;
  }

  #offerBack(previous: Stored): void {
    const action = { label: this.#words.get('bringBack'), run: () => this.reopen(previous) };
    this.#owner.view.notices.show({ topic: PUT_ASIDE, text: this.#words.get('putAside'), action });
  }

  #readOrReport({ text }: Stored): S | undefined {
    try {
      return this.#owner.read(text);
    } catch (error) {
      const action = { label: this.#words.get('export'), run: () => download('unreadable', text) };
      this.#owner.fail({
        topic: 'save',
        text: this.#words.get('unreadableSave', { cause: causeOf(error) }),
        action,
      });
      return undefined;
    }
  }

  #checkStorage(): void {
    const { trouble } = this.shelf.store;
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    if (trouble) {
      const text = this.#words.get(trouble === 'full' ? 'storageFull' : 'storageBlocked');
      this.#owner.fail({
        topic: 'storage',
        text,
        action: { label: this.#words.get('export'), run: () => this.export() },
      });
    } else {
      this.#owner.view.notices.clear('storage');
    }
  }
}

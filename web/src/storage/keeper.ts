// Holds the game being played, and sees to it that no game or best score is ever lost.
import { Records } from '../engine.js';
import { download } from '../shell/download.js';
import type { Notice } from '../shell/notices.js';
import { causeOf, fill, TEXT } from '../text.js';
import { Kept } from './kept.js';
import { Shelf, type Stored } from './shelf.js';
import type { Store, Trouble } from './store.js';

export interface Session {
  /** Zero for a game that nobody has played, which is not worth keeping. */
  readonly length: number;
  readonly score: number;
  saveText(): string;
  stamp(seconds: number): void;
  record(records: Records): boolean;
  free(): void;
}

export interface Owner<S> {
  /** The game's name in storage keys and file names. */
  kind: string;
  /** Throws if the text is not a sound game. */
  read(text: string): S;
  /** The session is now another one. */
  replaced(fresh: boolean): void;
  notify(notice: Notice): void;
  fail(notice: Notice): void;
  withdraw(topic: string): void;
}

export const PUT_ASIDE = 'put-aside';

export class Keeper<S extends Session> {
  readonly shelf: Shelf;
  readonly #records: Kept<Records>;
  readonly #owner: Owner<S>;
  #session: S | undefined;
  #trouble: Trouble | undefined;

  constructor(store: Store, owner: Owner<S>) {
    this.shelf = new Shelf(store, owner.kind);
    this.#records = new Kept(store, 'records', new Records());
    this.#owner = owner;
  }

  get session(): S {
    if (!this.#session) throw new Error('no game has been dealt');
    return this.#session;
  }

  get records(): Records {
    return this.#records.value;
  }

  /** Resumes the game in `slot`, or starts one there. */
  enter(slot: string, start: () => S): void {
    this.catchUp();
    this.#owner.withdraw(PUT_ASIDE);
    const stored = this.shelf.enter(slot);
    const resumed = stored && this.#readOrReport(stored);
    if (resumed) this.#replace(resumed, stored);
    else this.#replace(start());
  }

  /** Plays another game in this slot, and offers the way back to the present one. */
  switchTo(session: S, stored?: Stored): void {
    this.catchUp();
    const previous = { id: this.shelf.currentId, text: this.session.saveText() };
    if (previous.id !== stored?.id) {
      if (this.session.length === 0) this.shelf.remove(previous.id);
      else this.#offerBack(previous);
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
    this.session.stamp(Date.now() / 1000);
    this.shelf.save(this.session.saveText());
    this.#record();
  }

  /** Takes up what other tabs have stored, and says whether this game had moved on. */
  catchUp(): boolean {
    this.#refreshRecords();
    const newer = this.shelf.changedElsewhere();
    if (!newer) return false;
    const session = this.#readOrReport(newer);
    // An unreadable text stays where it is, and this tab's game goes on under a new key.
    this.#replace(session ?? this.session, session && newer);
    return session !== undefined;
  }

  export(): void {
    download(`${this.#owner.kind}-${this.session.score}`, this.session.saveText());
  }

  #replace(session: S, stored?: Stored): void {
    if (this.#session !== session) this.#session?.free();
    this.#session = session;
    this.shelf.take(stored);
    if (!stored || !this.shelf.get(stored.id)) this.shelf.save(session.saveText());
    this.#record();
    this.#owner.replaced(!stored && session.length === 0);
  }

  #record(): void {
    this.#refreshRecords();
    if (this.session.record(this.records)) this.#records.save();
    this.#checkStorage();
  }

  #offerBack(previous: Stored): void {
    const action = { label: TEXT.bringBack, run: () => this.reopen(previous) };
    this.#owner.notify({ topic: PUT_ASIDE, text: TEXT.putAside, action });
  }

  #readOrReport({ text }: Stored): S | undefined {
    try {
      return this.#owner.read(text);
    } catch (error) {
      const action = { label: TEXT.export, run: () => download('unreadable', text) };
      this.#owner.fail({ topic: 'save', text: fill(TEXT.unreadableSave, { cause: causeOf(error) }), action });
      return undefined;
    }
  }

  #refreshRecords(): void {
    const problem = this.#records.refresh();
    if (!problem) return;
    this.#owner.fail({ topic: 'records', text: fill(TEXT.unreadableRecords, { cause: problem.message }) });
    // The stored games vouch for most of what was lost.
    for (const { text } of this.shelf.all()) {
      try {
        const session = this.#owner.read(text);
        session.record(this.records);
        session.free();
      } catch {
        // An unreadable game is reported when it is opened or listed.
      }
    }
    this.#records.save();
  }

  #checkStorage(): void {
    const { trouble } = this.shelf.store;
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    if (trouble) {
      const text = trouble === 'full' ? TEXT.storageFull : TEXT.storageBlocked;
      this.#owner.fail({ topic: 'storage', text, action: { label: TEXT.export, run: () => this.export() } });
    } else {
      this.#owner.withdraw('storage');
    }
  }
}

// The best results, which every tab shares.
import { Records } from '../engine.js';
import type { Owner, Session } from './keeper.js';
import { Kept } from './kept.js';
import type { Shelf } from './shelf.js';

export class RecordBook {
  readonly records = new Records();
  readonly #kept: Kept;
  readonly #shelf: Shelf;
  readonly #owner: Owner<Session>;

  constructor(shelf: Shelf, owner: Owner<Session>) {
    this.#kept = new Kept(shelf.store, 'records', this.records);
    this.#shelf = shelf;
    this.#owner = owner;
  }

  enter(session: Session): void {
    this.refresh();
    if (session.record(this.records)) this.#kept.save();
  }

  refresh(): void {
    const problem = this.#kept.refresh();
    if (!problem) return;
    this.#owner.fail({
      topic: 'records',
      text: this.#owner.view.words.get('unreadableRecords', { cause: problem.message }),
    });
    // The stored games vouch for most of what was lost.
    for (const { text } of this.#shelf.all()) {
      try {
        const session = this.#owner.read(text);
        session.record(this.records);
        session.free();
      } catch {
        // An unreadable game is reported when it is opened or listed.
      }
    }
    this.#kept.save();
  }
}

// A copy of every write, in IndexedDB. Browsers put localStorage on disk up to a minute late, so a browser
// that is killed would otherwise lose that much play.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** The frame that shows a move goes ahead of the disk. */
const AFTER_FRAME_MS = 25;

export interface Write {
  key: string;
  value: string;
  revision: number;
}

interface Schema extends DBSchema {
  writes: { key: string; value: Write; indexes: { revision: number } };
}

export class Journal {
  readonly #database: IDBPDatabase<Schema>;
  readonly #waiting = new Map<string, Write | undefined>();
  #busy = false;

  private constructor(database: IDBPDatabase<Schema>) {
    this.#database = database;
    database.onversionchange = () => database.close();
  }

  static async open(name: string): Promise<Journal> {
    const upgrade = (database: IDBPDatabase<Schema>): unknown =>
      database.createObjectStore('writes', { keyPath: 'key' }).createIndex('revision', 'revision');
    return new Journal(await openDB<Schema>(name, 1, { upgrade }));
  }

  since(revision: number): Promise<Write[]> {
    return this.#database.getAllFromIndex('writes', 'revision', IDBKeyRange.lowerBound(revision, true));
  }

  /** Notes a write, or a removal if there is none. Writes that come in a rush go to disk together. */
  note(key: string, write?: Write): void {
    this.#waiting.set(key, write);
    if (this.#busy) return;
    this.#busy = true;
    setTimeout(() => this.#flush(), AFTER_FRAME_MS);
  }

  async #flush(): Promise<void> {
    while (this.#waiting.size > 0) {
      const writes = [...this.#waiting];
      this.#waiting.clear();
      // localStorage has these writes too, and reports its own failures.
      await this.#put(writes).catch(() => undefined);
    }
    this.#busy = false;
  }

  async #put(writes: [string, Write | undefined][]): Promise<unknown> {
    const transaction = this.#database.transaction('writes', 'readwrite');
    const requests = writes.map(([key, write]) =>
      write ? transaction.store.put(write) : transaction.store.delete(key),
    );
    transaction.commit();
    return Promise.all([...requests, transaction.done]);
  }
}

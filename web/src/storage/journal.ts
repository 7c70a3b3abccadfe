// A copy of every write, in IndexedDB. Browsers put localStorage on disk up to a minute late, so a browser
// that is killed would otherwise lose that much play.
const TABLE = 'writes';
const BY_REVISION = 'revision';
/** A database that never answers must not keep the board from showing. */
const PATIENCE_MS = 1500;
/** The frame that shows a move goes ahead of the disk. */
const AFTER_FRAME_MS = 25;

export interface Write {
  key: string;
  value: string;
  revision: number;
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS);
    request.onsuccess = request.onerror = () => {
      clearTimeout(timer);
      if (request.error) reject(request.error);
      else resolve(request.result);
    };
  });
}

export class Journal {
  readonly #database: IDBDatabase;
  readonly #waiting = new Map<string, Write | undefined>();
  #busy = false;

  private constructor(database: IDBDatabase) {
    this.#database = database;
    database.onversionchange = () => database.close();
  }

  static async open(name: string): Promise<Journal> {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(TABLE, { keyPath: 'key' }).createIndex(BY_REVISION, 'revision');
    return new Journal(await settled(request));
  }

  since(revision: number): Promise<Write[]> {
    const index = this.#database.transaction(TABLE).objectStore(TABLE).index(BY_REVISION);
    return settled(index.getAll(IDBKeyRange.lowerBound(revision, true)));
  }

  /** Notes a write, or a removal if there is none. Writes that come in a rush go to disk together. */
  note(key: string, write?: Write): void {
    this.#waiting.set(key, write);
    if (this.#busy) return;
    this.#busy = true;
    setTimeout(() => this.#flush(), AFTER_FRAME_MS);
  }

  #flush(): void {
    this.#busy = false;
    if (this.#waiting.size === 0) return;
    try {
      const transaction = this.#database.transaction(TABLE, 'readwrite');
      for (const [key, write] of this.#waiting) {
        if (write) transaction.objectStore(TABLE).put(write);
        else transaction.objectStore(TABLE).delete(key);
      }
      transaction.oncomplete = transaction.onabort = () => this.#flush();
      transaction.commit();
      this.#busy = true;
    } catch {
      // The database was closed. localStorage still has every write, and reports its own failures.
    }
    this.#waiting.clear();
  }
}

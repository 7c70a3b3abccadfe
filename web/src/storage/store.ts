// Text by key, under one storage key. Nothing here throws: what cannot be stored is held in memory.
import { Journal } from './journal.js';

export type Trouble = 'blocked' | 'full';

export interface Store {
  /** Why something is not stored, if anything is not. */
  readonly trouble: Trouble | undefined;
  get(key: string): string | undefined;
  set(key: string, value: string): void;
  remove(key: string): void;
  keys(): string[];
}

const NOWHERE: Store = { trouble: undefined, get: () => undefined, set() {}, remove() {}, keys: () => [] };
/** The time of the last write that localStorage holds. It tells which of the journal's writes were lost. */
const REVISION = 'revision';

class BrowserStore implements Store {
  trouble: Trouble | undefined;
  readonly #prefix: string;
  readonly #unstored = new Map<string, string>();
  #journal: Journal | undefined;
  #revision = 0;

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  async recover(): Promise<this> {
    try {
      this.#journal = await Journal.open(this.#prefix);
      const revision = this.get(REVISION);
      // With a damaged revision there is no telling which copy is newer.
      if (revision !== undefined && !/^\d{13,}$/.test(revision)) return this;
      for (const write of await this.#journal.since(Number(revision ?? 0))) {
        this.#unstored.set(write.key, write.value);
        this.#revision = write.revision;
      }
      if (this.#unstored.size > 0) this.#flush();
    } catch {
      // Without a journal, localStorage serves alone.
    }
    return this;
  }

  get(key: string): string | undefined {
    try {
      return this.#unstored.get(key) ?? localStorage.getItem(this.#prefix + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(key: string, value: string): void {
    this.#revision = Math.max(Date.now(), this.#revision + 1, (Number(this.get(REVISION)) || 0) + 1);
    this.#journal?.note(key, { key, value, revision: this.#revision });
    this.#unstored.set(key, value);
    this.#flush();
  }

  remove(key: string): void {
    this.#journal?.note(key);
    this.#unstored.delete(key);
    try {
      localStorage.removeItem(this.#prefix + key);
    } catch {
      // Blocked storage holds nothing to remove.
    }
    if (this.#unstored.size > 0) this.#flush();
  }

  keys(): string[] {
    const keys = new Set(this.#unstored.keys());
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(this.#prefix)) keys.add(key.slice(this.#prefix.length));
      }
    } catch {
      // Blocked storage holds nothing to list.
    }
    return [...keys];
  }

  #flush(): void {
    this.trouble = undefined;
    for (const [key, value] of this.#unstored) {
      if (this.#write(key, value)) this.#unstored.delete(key);
    }
    if (!this.trouble) this.#write(REVISION, String(this.#revision));
  }

  #write(key: string, value: string): boolean {
    try {
      localStorage.setItem(this.#prefix + key, value);
      return true;
    } catch (error) {
      this.trouble = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
      return false;
    }
  }
}

const opened = new Map<string, Promise<Store>>();

export function openStore(storageKey: string | null): Promise<Store> {
  if (!storageKey) return Promise.resolve(NOWHERE);
  const prefix = `tilefall:${encodeURIComponent(storageKey)}:`;
  const store = opened.get(prefix) ?? new BrowserStore(prefix).recover();
  opened.set(prefix, store);
  return store;
}

/** Unique among tabs, and in the order of time. */
export function freshId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

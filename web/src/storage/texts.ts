// Texts by key, in localStorage. A failure is thrown, and the engine decides what then to keep.
import { Journal, type Write } from './journal.js';

/** The time up to which localStorage holds every write. It tells which of the journal's writes were lost. */
const REVISION = 'revision';
/** A database that never answers must not keep the board from showing. */
const PATIENCE_MS = 1500;

export class Texts {
  readonly #prefix: string;
  /** Writes from the journal that localStorage has no room for, each with what it held instead. */
  readonly #recovered = new Map<string, { text: string; stale: string | undefined }>();
  /** The keys whose last write is in the journal alone. */
  readonly #failed = new Set<string>();
  #journal: Journal | undefined;
  #revision = 0;

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  /** Puts back the writes that localStorage has lost. Without a journal, localStorage serves alone. */
  async recover(): Promise<void> {
    let timer: number | undefined;
    const late = new Promise<Write[]>((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS, []);
    });
    const writes = await Promise.race([this.#openJournal().catch(() => []), late]);
    clearTimeout(timer);
    for (const { key, value, revision } of writes) {
      // Another tab may have written meanwhile.
      if (revision <= this.#storedRevision()) continue;
      this.#revision = revision;
      try {
        this.#put(key, value);
      } catch {
        this.#recovered.set(key, { text: value, stale: this.#stored(key) });
      }
    }
  }

  read(key: string): string | undefined {
    const [stored, recovered] = [this.#stored(key), this.#recovered.get(key)];
    return recovered && recovered.stale === stored ? recovered.text : stored;
  }

  write(key: string, value: string): void {
    this.#revision = Math.max(Date.now(), this.#revision + 1, (this.#storedRevision() || 0) + 1);
    this.#journal?.note(key, { key, value, revision: this.#revision });
    this.#put(key, value);
  }

  remove(key: string): void {
    this.#journal?.note(key);
    this.#recovered.delete(key);
    this.#failed.delete(key);
    localStorage.removeItem(this.#prefix + key);
  }

  keys(): string[] {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    return [...new Set([...own.map((key) => key.slice(this.#prefix.length)), ...this.#recovered.keys()])];
  }

  async #openJournal(): Promise<Write[]> {
    this.#journal = await Journal.open(this.#prefix);
    // With a damaged revision there is no telling which copy is newer.
    const revision = this.#storedRevision();
    return Number.isNaN(revision) ? [] : this.#journal.since(revision);
  }

  #put(key: string, value: string): void {
    this.#failed.add(key);
    localStorage.setItem(this.#prefix + key, value);
    this.#failed.delete(key);
    this.#recovered.delete(key);
    try {
      if (this.#failed.size === 0) localStorage.setItem(this.#prefix + REVISION, String(this.#revision));
    } catch {
      // The write itself is stored. At worst it is put back once more.
    }
  }

  #stored(key: string): string | undefined {
    return localStorage.getItem(this.#prefix + key) ?? undefined;
  }

  /** NaN if it is damaged. */
  #storedRevision(): number {
    const revision = this.#stored(REVISION);
    return revision === undefined ? 0 : /^\d{13,}$/.test(revision) ? Number(revision) : NaN;
  }
}

import type { Problem } from '../engine.js';
import { freshId, type Store } from './store.js';

interface Document {
  read(text: string): Problem | undefined;
  text(): string;
}

export const DAMAGED = 'damaged:';

/** Records or settings: one text that every tab shares, so it is read again before each change. */
export class Kept {
  readonly #value: Document;
  readonly #store: Store;
  readonly #key: string;
  #seen: string | undefined;
  /** A later release wrote the stored text, so it must be left alone. */
  #frozen = false;
  /** The stored text is damaged, and stays until storage has taken its copy. */
  #uncopied = false;

  constructor(store: Store, key: string, value: Document) {
    this.#store = store;
    this.#key = key;
    this.#value = value;
  }

  /** Takes up the stored text. If it is damaged, a copy is kept and the cause is given, once. */
  refresh(): Problem | undefined {
    const text = this.#store.get(this.#key);
    if (text === undefined || text === this.#seen) {
      if (this.#uncopied) this.save();
      return undefined;
    }
    this.#seen = text;
    const problem = this.#value.read(text);
    this.#frozen = problem?.newer ?? false;
    if (problem && !problem.newer) {
      this.#store.set(`${DAMAGED}${this.#key}:${freshId()}`, text);
      this.#uncopied = true;
      this.save();
    }
    return problem;
  }

  save(): void {
    this.#uncopied &&= this.#store.trouble !== undefined;
    if (this.#frozen || this.#uncopied) return;
    this.#seen = this.#value.text();
    this.#store.set(this.#key, this.#seen);
  }
}

// The stored games of one kind. Every game has a key of its own, so starting one never overwrites another.
// A slot names a kind of game, such as a size or a day's game, and points to the one last played there.
import { freshId, type Store } from './store.js';

export interface Stored {
  id: string;
  text: string;
}

export class Shelf {
  readonly store: Store;
  readonly #games: string;
  readonly #slots: string;
  #slot = '';
  #id = '';
  /** The current game as this tab last read or wrote it. */
  #seen: string | undefined;

  constructor(store: Store, kind: string) {
    this.store = store;
    this.#games = `${kind}:game:`;
    this.#slots = `${kind}:slot:`;
  }

  get currentId(): string {
    return this.#id;
  }

  /** Turns to a slot, and gives the game there. */
  enter(slot: string): Stored | undefined {
    this.#slot = this.#slots + slot;
    return this.get(this.store.get(this.#slot) ?? '');
  }

  /** Makes a stored game the current one or, with no argument, makes room for a new one. */
  take(game?: Stored): void {
    this.#id = game?.id ?? freshId();
    this.#seen = game && this.get(game.id)?.text;
    if (game && this.#seen !== undefined) this.#point();
  }

  save(text: string): void {
    this.#seen = text;
    this.store.set(this.keyOf(this.#id), text);
    this.#point();
  }

  /** The current game, if another tab has written it since this one did. */
  changedElsewhere(): Stored | undefined {
    const game = this.get(this.#id);
    if (!game || game.text === this.#seen) return undefined;
    this.#seen = game.text;
    return game;
  }

  get(id: string): Stored | undefined {
    const text = this.store.get(this.keyOf(id));
    return text === undefined ? undefined : { id, text };
  }

  all(): Stored[] {
    return this.#keys(this.#games).flatMap((key) => this.get(key.slice(this.#games.length)) ?? []);
  }

  /** The ids of the games that the slots point to. */
  resumable(): (string | undefined)[] {
    return this.#keys(this.#slots).map((key) => this.store.get(key));
  }

  keyOf(id: string): string {
    return this.#games + id;
  }

  remove(id: string): void {
    this.store.remove(this.keyOf(id));
  }

  #keys(prefix: string): string[] {
    return this.store.keys().filter((key) => key.startsWith(prefix));
  }

  #point(): void {
    if (this.store.get(this.#slot) !== this.#id) this.store.set(this.#slot, this.#id);
  }
}

// Runs the engine's autosave at the right moments, and tells the player what came of it.
import { download } from '../../base/download.js';
import type { SaveEvent, Trouble } from '../../base/engine.js';
import type { AnyGame, Host } from './host.js';
import { type NoticeAction, PUT_ASIDE } from './notices.js';
import type { View } from './view.js';

const UNREADABLE = {
  records: 'unreadableRecords',
  settings: 'unreadableSettings',
  progress: 'unreadableProgress',
} as const;

/** A new board is drawn before past games are moved to the archive. */
const TIDY_DELAY_MS = 250;

export class Saver {
  readonly #game: AnyGame;
  readonly #host: Host;
  readonly #view: View;
  readonly #owner: { replaced(fresh: boolean): void; show(): void };
  #trouble: Trouble | undefined;
  #saveTimer: number | undefined;

  constructor(
    game: AnyGame,
    host: Host,
    view: View,
    owner: { replaced(fresh: boolean): void; show(): void },
  ) {
    this.#game = game;
    this.#host = host;
    this.#view = view;
    this.#owner = owner;
  }

  /** Does something that may store the game, or put another on the board. */
  run<Result>(action: () => Result): Result {
    const result = action();
    for (const event of this.#game.takeEvents()) this.#tell(event);
    this.#checkStorage();
    return result;
  }

  /** Notes a change in a game that runs on. It is stored `soon`, or else with the next one that is. */
  changed(soon: boolean): void {
    this.#game.changed();
    if (soon) this.#saveTimer ??= setTimeout(() => this.flush(), this.#game.saveDelay);
  }

  flush(): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    this.run(() => this.#game.flush());
  }

  /** Takes up what other tabs have stored, and says whether this game had moved on there. */
  catchUp(): boolean {
    return this.run(() => this.#game.catchUp());
  }

  export(): void {
    const { id, text } = this.#game.storedGame();
    download(`${id.kind}-${this.#game.facts().score}`, text);
  }

  #tell(event: SaveEvent): void {
    const { notices, words } = this.#view;
    if (event.kind === 'replaced') {
      setTimeout(() => this.#tidy(), TIDY_DELAY_MS);
      this.#owner.replaced(event.fresh);
    } else if (event.kind === 'put-aside') {
      const back = { label: words.get('bringBack'), run: () => this.run(() => this.#game.goBack()) };
      notices.show({
        topic: PUT_ASIDE,
        text: words.get(event.stored ? 'putAside' : 'putAsideUnstored'),
        actions: [back],
      });
    } else if (event.kind === 'unreadable') {
      const exportIt = { label: words.get('export'), run: () => download('unreadable', event.game.text) };
      this.#host.fail({
        topic: 'save',
        text: words.get('unreadableSave', { cause: event.cause }),
        actions: [exportIt],
      });
    } else {
      notices.show({ topic: 'tabs', text: words.get(event.kind) });
    }
  }

  async #tidy(): Promise<void> {
    await this.#host.profile.tidy(this.#host.freeSpace !== undefined, this.#trouble !== undefined);
    if (!this.#trouble) return;
    this.flush();
    this.#owner.show();
  }

  #checkStorage(): void {
    const [{ profile, freeSpace }, { notices, words }] = [this.#host, this.#view];
    for (const { kind, cause } of profile.takeProblems())
      this.#host.fail({
        topic: kind,
        text: words.get(UNREADABLE[kind], { cause }),
      });
    if (profile.takeDamage()) profile.rebuildRecords().then(() => this.#owner.show());

    const { trouble } = this.#game;
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    notices.clear('storage');
    if (!trouble) return;
    const actions: NoticeAction[] = [{ label: words.get('export'), run: () => this.export() }];
    if (trouble === 'full' && freeSpace) actions.unshift({ label: words.get('makeRoom'), run: freeSpace });
    this.#host.fail({
      topic: 'storage',
      text: words.get(trouble === 'full' ? 'storageFull' : 'storageBlocked'),
      actions,
    });
    this.#tidy();
  }
}

// Past games: every stored game of both kinds, the latest first, and whatever could not be read.
import { button, h, setChildren } from '../../base/dom.js';
import { download } from '../../base/download.js';
import {
  type DamagedCopy,
  type GameId,
  type GameKind,
  type GameRow,
  recentGames,
  type StoredGame,
  summarise,
} from '../../base/engine.js';
import { causeOf } from '../../base/format.js';
import { say } from '../../base/words.js';
import { closeDialogs } from '../shared/dialog.js';
import { note } from '../shared/parts.js';
import { exportGame, openViewer } from '../shared/viewer.js';
import { openBackup } from './backup-dialog.js';
import { gameRow, unreadableRow } from './game-row.js';
import type { Games } from './games.js';
import { openImport } from './import-dialog.js';
import { openPaused } from './paused-dialog.js';

const PAGE = 30;

export class PastGames {
  readonly node: HTMLElement;
  readonly #games: Games;
  readonly #list = h('ul', { class: 'games', 'aria-busy': 'true' });
  readonly #status = h('div', { class: 'row', role: 'status' });
  readonly #deleteOlder = button(
    { class: 'warning' },
    () => this.#remove(() => this.#games.profile.deleteOlder(this.#kind)),
    say('deleteOlder'),
  );
  readonly #freeSpace = h(
    'details',
    { hidden: true },
    h('summary', {}, say('makeRoom')),
    note(say('makeRoomNote', { count: recentGames() })),
    this.#deleteOlder,
  );
  #kind: GameKind | undefined;
  #count = PAGE;
  /** Counts requests for the list, so that only the last is shown. */
  #asked = 0;

  /** With `freesSpace`, it opens on the way to delete games. `changed` is called after an import or a restore. */
  constructor(games: Games, freesSpace: boolean, changed: () => void) {
    this.#games = games;
    const refresh = (): void => {
      changed();
      this.#fill();
    };
    const actions = [
      button({}, () => openImport(games, refresh), say('import')),
      button({}, () => games.current.controller.saver.export(), say('exportThisGame')),
      button({}, () => openBackup(games, refresh), say('backup')),
    ];
    games.current.controller.saver.flush();
    Object.assign(this.#freeSpace, { hidden: !freesSpace, open: freesSpace });
    const [above, below] = freesSpace ? [this.#freeSpace, undefined] : [undefined, this.#freeSpace];
    const tools = h(
      'div',
      { class: 'past-tools' },
      this.#filter(),
      h('div', { class: 'actions even' }, ...actions),
    );
    this.node = h('div', { class: 'side' }, tools, above, this.#status, this.#list, below);
    this.#fill();
  }

  #filter(): HTMLElement {
    const kinds = [
      [undefined, 'bothGames'],
      ['2048', 'mergeName'],
      ['blocks', 'blocksName'],
    ] as const;
    const choices = kinds.map(([kind, label]) => {
      const input = h('input', { type: 'radio', name: 'kind', checked: kind === undefined });
      input.addEventListener('change', () => {
        [this.#kind, this.#count] = [kind, PAGE];
        this.#fill();
      });
      return h('label', {}, input, h('span', {}, say(label)));
    });
    return h('fieldset', { 'aria-label': say('whichGames') }, h('div', { class: 'choices' }, ...choices));
  }

  async #fill(): Promise<void> {
    const [{ profile, preferences }, asked] = [this.#games, ++this.#asked];
    this.#list.setAttribute('aria-busy', 'true');
    const listed = await this.#attempt(() =>
      profile.list(this.#kind, this.#count, preferences.options.copy()),
    );
    if (asked !== this.#asked) return;
    const { rows = [], hasMore = false } = listed ?? {};
    const showMore = async (): Promise<void> => {
      this.#count += PAGE;
      await this.#fill();
      this.#list.querySelectorAll<HTMLElement>('li:not(.copy) > button:first-of-type')[rows.length]?.focus();
    };
    setChildren(
      this.#list,
      ...profile.damagedCopies().map((copy) => this.#copyRow(copy)),
      ...rows.map((row) => this.#row(row)),
      listed && rows.length === 0 && h('li', { class: 'empty-note' }, say('noPastGames')),
      hasMore && h('li', { class: 'more' }, button({}, showMore, say('showMore'))),
    );
    this.#freeSpace.hidden = !this.#freeSpace.open && rows.length <= recentGames();
    this.#list.setAttribute('aria-busy', 'false');
  }

  #row({ id, summary, cause = '', isOnBoard }: GameRow): HTMLElement {
    const remove = (): unknown => this.#remove(() => this.#games.profile.delete(id));
    const exportIt = (): unknown => this.#withGame(id, ({ text }) => download('unreadable', text));
    if (!summary) return unreadableRow(say('unreadableGame'), cause, exportIt, remove);
    // The other game's board is out of sight, but its game still cannot be deleted.
    const isShown = isOnBoard && id.kind === this.#games.current.name;
    return h(
      'li',
      {},
      gameRow(summary, isShown, () =>
        this.#withGame(id, (game) => this.#view(game, isOnBoard ? undefined : remove)),
      ),
    );
  }

  #copyRow({ name, text }: DamagedCopy): HTMLElement {
    const other = name.startsWith('progress') ? 'damagedProgress' : 'damagedSettings';
    const title = say(name.startsWith('records') ? 'damagedRecords' : other);
    const row = unreadableRow(
      title,
      say('damagedCopy'),
      () => download('unreadable', text),
      () => this.#remove(() => this.#games.profile.deleteCopy(name)),
    );
    row.classList.add('copy');
    return row;
  }

  /** Another tab may have played on in it, or deleted it, since the list was made. */
  #withGame(id: GameId, use: (game: StoredGame) => void): Promise<unknown> {
    return this.#attempt(async () => {
      const game = await this.#games.profile.read(id);
      return game ? use(game) : this.#fill();
    });
  }

  #view(game: StoredGame, remove: (() => void) | undefined): void {
    const { profile, preferences, current } = this.#games;
    const [page, summary] = [this.#games.page(game.id.kind), summarise(game.text, preferences.options)];
    const playOn = (): void => {
      closeDialogs();
      page.playOn(game);
    };
    const watch = async (): Promise<void> => {
      const studied = await profile.study(game);
      current.controller.saver.catchUp();
      this.#fill();
      this.#view(studied, remove && (() => this.#remove(() => profile.delete(studied.id))));
    };
    if (summary.hidden)
      openPaused(summary.description.headline, {
        playOn,
        watch,
        exportGame: () => exportGame(game, summary),
        remove,
      });
    else openViewer(page, game, summary, { playOn, remove, review: () => this.#games.review(game) });
  }

  /** All that is deleted while the list is shown can be restored. */
  async #remove(action: () => unknown): Promise<void> {
    const { profile, current } = this.#games;
    const restore = async (): Promise<void> => {
      await this.#attempt(() => profile.undelete().then(() => setChildren(this.#status)));
      await this.#fill();
      this.#list.querySelector('button')?.focus();
    };
    const undo = button({}, restore, say('restore'));
    await this.#attempt(async () => {
      await action();
      current.controller.saver.flush();
      current.controller.show();
      await this.#fill();
      setChildren(
        this.#status,
        h(
          'span',
          {},
          say('deleted', { count: profile.deleted }),
          current.controller.game.trouble === 'full' && ` ${say('stillFull')}`,
        ),
        profile.deleted > 0 && undo,
      );
    });
    undo.focus();
  }

  async #attempt<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await action();
    } catch (error) {
      this.#status.querySelector('span')?.remove();
      this.#status.prepend(h('span', { class: 'error' }, say('storageFailed', { cause: causeOf(error) })));
      return undefined;
    }
  }
}

// Past games: every stored game, the latest first, and whatever could not be read.
import { button, h, setChildren } from '../shell/dom.js';
import { download } from '../shell/download.js';
import { DAMAGED } from '../storage/kept.js';
import type { Stored } from '../storage/shelf.js';
import { causeOf, formatNumber } from '../text.js';
import { openDialog } from './dialog.js';
import { note } from './fields.js';
import type { GamePage } from './game-page.js';
import { openImport } from './import.js';
import { latestFirst, olderGames, RECENT_GAMES } from './older-games.js';
import { openPaused } from './paused-dialog.js';
import type { Stage } from './stage.js';
import type { Summary } from './summary.js';
import { openViewer } from './viewer.js';

const PAGE = 30;

interface Unreadable {
  key: string;
  title: string;
  cause: string;
}

export class GamesDialog {
  readonly #stage: Stage;
  readonly #game: GamePage;
  readonly #list = h('ul', { class: 'games' });
  readonly #status = h('div', { class: 'row', role: 'status' });
  #dialog: HTMLDialogElement | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#game = stage.current;
  }

  open(): void {
    const importGame = (): void => openImport(this.#stage, () => this.#dialog?.close());
    const exportGame = (): void => this.#game.keeper.export();
    this.#game.keeper.flush();
    this.#fill();
    this.#dialog = openDialog(
      'Past games',
      () => this.#stage.current.element.focus(),
      h(
        'div',
        { class: 'actions even' },
        button({}, importGame, 'Import'),
        button({}, exportGame, 'Export this game'),
      ),
      this.#status,
      this.#list,
      this.#list.children.length > RECENT_GAMES && this.#roomMaker(),
    );
  }

  #fill(): void {
    const { shelf } = this.#game.keeper;
    const damaged = shelf.store.keys().filter((key) => key.startsWith(DAMAGED));
    const copyRow = (key: string): HTMLElement =>
      this.#unreadableRow({ key, title: `Damaged ${key.split(':')[1]}`, cause: 'a copy, as it was found' });
    setChildren(this.#list, ...damaged.map(copyRow));
    if (this.#addRows(latestFirst(shelf)).length === 0)
      this.#list.append(
        h('li', { class: 'none' }, 'Your games are kept here, to look through or go on with.'),
      );
  }

  /** A game has to be played through for its row, so only a page of them is taken from `waiting`. */
  #addRows(waiting: Stored[]): HTMLElement[] {
    const { keeper } = this.#game;
    const rows: HTMLElement[] = [];
    for (let stored = waiting.shift(); stored; stored = rows.length < PAGE ? waiting.shift() : undefined) {
      try {
        const summary = this.#game.withSession(
          stored.text,
          (session) => keeper.isWorthKeeping(session) && this.#game.summarise(session),
        );
        if (summary) rows.push(this.#row(stored, summary));
      } catch (error) {
        const key = keeper.shelf.keyOf(stored.id);
        this.#list.append(this.#unreadableRow({ key, title: 'Unreadable game', cause: causeOf(error) }));
      }
    }
    this.#list.append(...rows.map((row) => h('li', {}, row)));
    if (waiting.length > 0) {
      const showMore = (): void => {
        more.remove();
        this.#addRows(waiting)[0]?.focus();
      };
      const more = this.#list.appendChild(h('li', { class: 'none' }, button({}, showMore, 'Show more')));
    }
    return rows;
  }

  #row(stored: Stored, summary: Summary): HTMLElement {
    const { shelf } = this.#game.keeper;
    const isCurrent = stored.id === shelf.currentId;
    const badges = isCurrent
      ? ['On the board', ...summary.badges.filter((badge) => badge !== 'Unfinished')]
      : summary.badges;
    const title = h(
      'span',
      { class: 'top' },
      h('b', {}, summary.headline),
      ...badges.flatMap((badge) => [' ', h('span', { class: 'badge' }, badge)]),
    );
    return button(
      { class: 'entry' },
      () => this.#view(stored, summary),
      summary.picture(),
      h('span', {}, title, ' ', h('span', { class: 'note' }, summary.details)),
    );
  }

  #unreadableRow({ key, title, cause }: Unreadable): HTMLElement {
    const exportIt = (): void => download('unreadable', this.#game.keeper.shelf.store.get(key) ?? '');
    return h(
      'li',
      { class: 'unreadable' },
      h('p', {}, h('b', {}, title), ' ', h('span', { class: 'note' }, cause)),
      button({}, exportIt, 'Export'),
      button({ class: 'warning' }, () => this.#remove([key]), 'Delete'),
    );
  }

  #view(listed: Stored, summary: Summary): void {
    const game = this.#game;
    const { shelf } = game.keeper;
    // Another tab may have played on since the list was made.
    const stored = shelf.get(listed.id) ?? listed;
    const remove =
      stored.id === shelf.currentId ? undefined : (): void => this.#remove([shelf.keyOf(stored.id)]);
    const playOn = (): void => {
      game.reopen(stored);
      this.#dialog?.close();
    };
    const show = (shown: Stored): void => openViewer(game, shown, summary, { playOn, remove });
    const watch = (): void => {
      const studied = game.study(stored);
      this.#fill();
      show(studied);
    };
    if (!game.isHidden(stored)) show(stored);
    else openPaused(summary.headline, { playOn, watch, exportGame: () => game.export(stored), remove });
  }

  #roomMaker(): HTMLElement {
    const clear = (): void => this.#remove(olderGames(this.#game));
    return h(
      'details',
      {},
      h('summary', {}, 'Make room'),
      note(
        `Your best games stay, as do the latest ${RECENT_GAMES} and the one on the board of each mode or size.`,
      ),
      button({ class: 'warning' }, clear, 'Delete older games'),
    );
  }

  #remove(keys: string[]): void {
    const { store } = this.#game.keeper.shelf;
    const removed = keys.map((key) => ({ key, text: store.get(key) ?? '' }));
    const restore = (): void => {
      for (const { key, text } of removed) store.set(key, text);
      setChildren(this.#status);
      this.#fill();
      this.#list.querySelector('button')?.focus();
    };
    for (const key of keys) store.remove(key);
    this.#fill();
    const undo = button({}, restore, 'Restore');
    setChildren(
      this.#status,
      h('span', {}, keys.length === 1 ? 'Deleted.' : `Deleted ${formatNumber(keys.length)} games.`),
      undo,
    );
    undo.focus();
  }
}

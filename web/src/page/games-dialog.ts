// Past games: every stored game, the latest first, and whatever could not be read.
import { button, h, setChildren } from '../shell/dom.js';
import { download } from '../shell/download.js';
import { DAMAGED } from '../storage/kept.js';
import type { Stored } from '../storage/shelf.js';
import { causeOf } from '../text.js';
import { openDialog } from './dialog.js';
import type { GamePage } from './game-page.js';
import { openImport } from './import.js';
import type { Stage } from './stage.js';
import type { Summary } from './summary.js';
import { openViewer } from './viewer.js';

const PAGE = 30;

interface Entry {
  stored: Stored;
  summary: Summary;
}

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
    );
  }

  #fill(): void {
    const { shelf } = this.#game.keeper;
    const entries: Entry[] = [];
    const unreadable: Unreadable[] = shelf.store
      .keys()
      .filter((key) => key.startsWith(DAMAGED))
      .map((key) => ({ key, title: `Damaged ${key.split(':')[1]}`, cause: 'a copy, as it was found' }));
    for (const stored of shelf.all()) {
      try {
        const session = this.#game.read(stored.text);
        if (this.#game.keeper.isWorthKeeping(session))
          entries.push({ stored, summary: this.#game.summarise(session) });
        session.free();
      } catch (error) {
        unreadable.push({ key: shelf.keyOf(stored.id), title: 'Unreadable game', cause: causeOf(error) });
      }
    }
    entries.sort((a, b) => b.summary.played - a.summary.played || (a.stored.id < b.stored.id ? 1 : -1));
    setChildren(this.#list, ...unreadable.map((item) => this.#unreadableRow(item)));
    if (entries.length > 0) this.#addRows(entries);
    else
      this.#list.append(
        h('li', { class: 'none' }, 'Every game you play is kept here, to look through or go on with.'),
      );
  }

  #addRows(entries: Entry[]): HTMLElement[] {
    const rows = entries.slice(0, PAGE).map((entry) => this.#row(entry));
    this.#list.append(...rows.map((row) => h('li', {}, row)));
    if (entries.length > PAGE) {
      const showMore = (): void => {
        more.remove();
        this.#addRows(entries.slice(PAGE))[0]?.focus();
      };
      const more = this.#list.appendChild(h('li', { class: 'none' }, button({}, showMore, 'Show more')));
    }
    return rows;
  }

  #row({ stored, summary }: Entry): HTMLElement {
    const { shelf } = this.#game.keeper;
    const isCurrent = stored.id === shelf.currentId;
    const badges = isCurrent
      ? ['On the board', ...summary.badges.filter((badge) => badge !== 'Unfinished')]
      : summary.badges;
    const view = (): void =>
      openViewer(this.#game, stored, summary, {
        reopened: () => this.#dialog?.close(),
        remove: isCurrent ? undefined : () => this.#remove(shelf.keyOf(stored.id)),
      });
    const title = h(
      'span',
      { class: 'top' },
      h('b', {}, summary.headline),
      ...badges.flatMap((badge) => [' ', h('span', { class: 'badge' }, badge)]),
    );
    return button(
      { class: 'entry' },
      view,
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
      button({ class: 'warning' }, () => this.#remove(key), 'Delete'),
    );
  }

  #remove(key: string): void {
    const { store } = this.#game.keeper.shelf;
    const text = store.get(key) ?? '';
    const restore = (): void => {
      store.set(key, text);
      setChildren(this.#status);
      this.#fill();
      this.#list.querySelector('button')?.focus();
    };
    store.remove(key);
    this.#fill();
    const undo = button({}, restore, 'Restore');
    setChildren(this.#status, h('span', {}, 'Deleted.'), undo);
    undo.focus();
  }
}

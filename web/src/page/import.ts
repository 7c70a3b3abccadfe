// Games from outside: a file, pasted text or a pasted link.
import { decodeFile, MergeDeal, maxFileBytes } from '../engine.js';
import { button, h } from '../shell/dom.js';
import { causeOf, fill, TEXT } from '../text.js';
import { openDialog } from './dialog.js';
import type { MergePage } from './merge-page.js';
import { parseRoute } from './route.js';

/** Throws, and changes nothing, if the text holds no game. */
function importText(game: MergePage, text: string): void {
  const link = /^\s*end\s*$/im.test(text) ? undefined : /#2048(\?|%3F)\S*/i.exec(text)?.[0];
  if (link) {
    const { query } = parseRoute(link);
    MergeDeal.fromLink(query).free();
    game.go(query);
    return;
  }
  const session = game.read(text);
  game.prepareFor(session);
  session.free();
  game.keeper.load(text);
}

async function readFile(file: File): Promise<string> {
  const limit = maxFileBytes();
  if (file.size > limit) throw new Error(`it is larger than the limit of ${limit / 2 ** 20} MiB`);
  return decodeFile(new Uint8Array(await file.arrayBuffer()));
}

function refusal(error: unknown): string {
  return fill(TEXT.unreadableLoad, { cause: causeOf(error) });
}

export function openImport(game: MergePage, done: () => void): void {
  const pasted = h('textarea', { rows: 5, spellcheck: 'false', id: 'pasted' });
  const error = h('p', { class: 'error', role: 'alert' });
  const picker = h('input', { type: 'file', hidden: true });
  const attempt = async (source: () => string | Promise<string>): Promise<void> => {
    try {
      importText(game, await source());
      dialog.close();
      done();
    } catch (cause) {
      error.textContent = refusal(cause);
    }
  };
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (file) await attempt(() => readFile(file));
    picker.value = '';
  });
  const dialog = openDialog(
    'Import a game',
    () => undefined,
    h('label', { for: 'pasted' }, 'Paste a saved game, a replay or a challenge link.'),
    pasted,
    error,
    picker,
    h(
      'div',
      { class: 'actions' },
      button({}, () => picker.click(), 'Choose a file…'),
      button({ class: 'primary' }, () => attempt(() => pasted.value), 'Open'),
    ),
  );
}

/** A file dropped on the page is imported; left alone, the browser would leave the game to show it. */
export function acceptDrops(game: MergePage): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    try {
      importText(game, await readFile(file));
    } catch (error) {
      game.fail({ topic: 'load', text: refusal(error) });
    }
  });
}

// Games from outside: a file, pasted text or a pasted link.
import { decodeFile, kindOf, maxFileBytes } from '../engine.js';
import { button, h } from '../shell/dom.js';
import { causeOf, fill, TEXT } from '../text.js';
import { closeDialogs, openDialog } from './dialog.js';
import { parseRoute } from './route.js';
import type { Stage } from './stage.js';

/** Rejects, and changes nothing, if the text holds no game. It may be of either game. */
async function importText(stage: Stage, text: string): Promise<void> {
  const kind = kindOf(text);
  if (kind === 'fumen' || kind.startsWith('#')) {
    const { game, query } =
      kind === 'fumen' ? { game: 'blocks', query: stage.blocks.linkToFumen(text) } : parseRoute(kind);
    stage.page(game).readLink(query).free();
    (await stage.open(game)).go(query);
    return;
  }
  const session = kind === 'original' ? stage.merge.readBoard(text) : stage.page(kind).read(text);
  (await stage.open(kind === 'original' ? '2048' : kind)).open(session);
}

async function readFile(file: File): Promise<string> {
  const limit = maxFileBytes();
  if (file.size > limit) throw new Error(`it is larger than the limit of ${limit / 2 ** 20} MiB`);
  return decodeFile(new Uint8Array(await file.arrayBuffer()));
}

function refusal(error: unknown): string {
  return fill(TEXT.unreadableLoad, { cause: causeOf(error) });
}

export function openImport(stage: Stage, done: () => void): void {
  const pasted = h('textarea', { rows: 5, spellcheck: 'false', id: 'pasted' });
  const error = h('p', { class: 'error', role: 'alert' });
  const picker = h('input', { type: 'file', hidden: true });
  const attempt = async (source: () => string | Promise<string>): Promise<void> => {
    try {
      await importText(stage, await source());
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
    h(
      'label',
      { for: 'pasted' },
      'Paste a saved game, a replay, a challenge link, a fumen, or a save of the original 2048.',
    ),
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
export function acceptDrops(stage: Stage): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    closeDialogs();
    try {
      await importText(stage, await readFile(file));
    } catch (error) {
      stage.current.fail({ topic: 'load', text: refusal(error) });
    }
  });
}

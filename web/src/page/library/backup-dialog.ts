// One file with all of a player's games, bests and settings.
import { button, h } from '../../base/dom.js';
import { download } from '../../base/download.js';
import { causeOf } from '../../base/format.js';
import { type PhraseKey, say } from '../../base/words.js';
import { today } from '../shared/dates.js';
import { openDialog } from '../shared/dialog.js';
import { filePicker } from '../shared/file-picker.js';
import { errorLine, note } from '../shared/parts.js';
import type { Games } from './games.js';
import { readFile, restore } from './import.js';

export function openBackup(games: Games, closed: () => void): void {
  const [status, error] = [h('p', { role: 'status' }), errorLine()];
  const attempt = async (work: () => Promise<string>, failure: PhraseKey): Promise<void> => {
    [status.textContent, error.textContent] = [say('working'), ''];
    try {
      status.textContent = await work();
    } catch (cause) {
      [status.textContent, error.textContent] = ['', say(failure, { cause: causeOf(cause) })];
    }
  };
  const save = async (): Promise<string> => {
    games.current.controller.saver.flush();
    download(`backup-${today()}`, await games.profile.backup(), 'json');
    return say('backupSaved');
  };
  const picker = filePicker({}, ([file]) =>
    attempt(async () => restore(games, await readFile(file as File)), 'restoreFailed'),
  );
  const actions = [
    button({}, () => picker.click(), say('restoreBackup')),
    button({ class: 'primary' }, () => attempt(save, 'backupFailed'), say('saveBackup')),
  ];
  const installing = location.protocol.startsWith('http') && note(say('installNote'));
  openDialog(
    say('backup'),
    closed,
    h('p', {}, say('backupAbout')),
    note(say('restoreNote')),
    installing,
    status,
    error,
    picker,
    h('div', { class: 'actions even' }, ...actions),
  );
}

// Stands before the viewer of a paused timed game, whose field would otherwise be there to study.

import { button, h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import { openDialog } from '../shared/dialog.js';

export interface PausedActions {
  playOn(): void;
  watch(): void;
  exportGame(): void;
  /** Absent for the game on the board. */
  remove?: () => void;
}

export function openPaused(title: string, { playOn, watch, exportGame, remove }: PausedActions): void {
  const leaveFor = (action: () => void) => (): void => {
    dialog.close();
    action();
  };
  const dialog = openDialog(
    title,
    () => undefined,
    h('p', {}, say('watchPaused')),
    h(
      'div',
      { class: 'actions even' },
      remove && button({ class: 'warning' }, leaveFor(remove), say('delete')),
      button({}, exportGame, say('export')),
      button({}, leaveFor(watch), say('watch')),
      button({ class: 'primary' }, leaveFor(playOn), say('playOn')),
    ),
  );
}

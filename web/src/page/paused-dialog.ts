// Stands before the viewer of a paused timed game, whose field would otherwise be there to study.
import { button, h } from '../shell/dom.js';
import { openDialog } from './dialog.js';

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
    h('p', {}, 'This game is paused, so its field is hidden. If you watch it now, it counts as assisted.'),
    h(
      'div',
      { class: 'actions even' },
      remove && button({ class: 'warning' }, leaveFor(remove), 'Delete'),
      button({}, exportGame, 'Export'),
      button({}, leaveFor(watch), 'Watch'),
      button({ class: 'primary' }, leaveFor(playOn), 'Play on'),
    ),
  );
}

// Asks before a player leaves a live round.

import { button, h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import { openDialog } from '../shared/dialog.js';

export function askToLeave(leave: () => void, stay: () => void): void {
  const dialog = openDialog(
    say('leaveRound'),
    () => (dialog.returnValue === 'leave' ? leave() : stay()),
    h('p', {}, say('leaveRoundLine')),
    h(
      'div',
      { class: 'actions even' },
      button({ class: 'warning' }, () => dialog.close('leave'), say('leaveRoom')),
      button({ class: 'primary' }, () => dialog.close(), say('playOn')),
    ),
  );
}

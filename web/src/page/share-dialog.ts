import { button, h } from '../base/dom.js';
import { say } from '../base/words.js';
import { copyable } from './shared/copyable.js';
import { openDialog } from './shared/dialog.js';
import type { GamePage } from './shared/game-page.js';
import { fragmentOf } from './shared/route.js';

export function openShare(game: GamePage): void {
  const link = game.controller.game.challengeLink();
  const url = new URL(fragmentOf({ game: game.name, query: link.query }), location.href);
  const isPrivate = url.protocol === 'file:' || ['127.0.0.1', 'localhost'].includes(url.hostname);

  const { field, status, copy } = copyable(url.href, say('challengeLink'));
  // Sharing rejects when the player closes the system's sheet, which needs no answer.
  const share = (): unknown => navigator.share({ title: 'Tilefall', url: url.href }).catch(() => undefined);

  openDialog(
    say('challengeFriend'),
    () => game.element.focus(),
    h('p', {}, game.describeChallenge(link)),
    field,
    isPrivate && h('p', { class: 'note' }, say('privateLink')),
    h(
      'div',
      { class: 'actions' },
      status,
      'share' in navigator && !isPrivate && button({}, share, say('share')),
      button({ class: 'primary' }, copy, say('copyLink')),
    ),
  );
}

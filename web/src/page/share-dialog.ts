import { button, h } from '../shell/dom.js';
import { copyable } from './copyable.js';
import { openDialog } from './dialog.js';
import type { GamePage } from './game-page.js';
import { fragmentOf } from './route.js';

export function openShare(game: GamePage): void {
  const { query } = game.keeper.session;
  const { target, text } = game.challenge();
  const url = new URL(
    fragmentOf({ game: game.name, query: target ? `${query}&beat=${target}` : query }),
    location.href,
  );
  const isPrivate = url.protocol === 'file:' || ['127.0.0.1', 'localhost'].includes(url.hostname);

  const { field, status, copy } = copyable(url.href, 'Challenge link', 'link');
  // Sharing rejects when the player closes the system's sheet, which needs no answer.
  const share = (): unknown => navigator.share({ title: 'Tilefall', url: url.href }).catch(() => undefined);

  openDialog(
    'Challenge a friend',
    () => game.element.focus(),
    h('p', {}, text),
    field,
    isPrivate &&
      h(
        'p',
        { class: 'note' },
        'The address works on this device only. In their own Tilefall, a friend can paste it under Past games, Import.',
      ),
    h(
      'div',
      { class: 'actions' },
      status,
      'share' in navigator && !isPrivate && button({}, share, 'Share…'),
      button({ class: 'primary' }, copy, 'Copy link'),
    ),
  );
}

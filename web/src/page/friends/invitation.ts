// The link to a room, as text and as a QR code.

import { button, h, setChildren } from '../../base/dom.js';
import { say } from '../../base/words.js';
import { copyable } from '../shared/copyable.js';
import { note } from '../shared/parts.js';
import { addressToShare } from '../shared/server.js';

export function invitation(room: string): HTMLElement {
  const node = h('section', { class: 'panel-card invitation' });
  addressToShare().then(({ address }) => {
    const link = new URL(`#room/${room}`, address).href;
    const { field, status, copy } = copyable(link, say('roomLink'));
    // Sharing rejects when the player closes the system's sheet, which needs no answer.
    const send = (): unknown => navigator.share({ url: link }).catch(() => undefined);
    setChildren(
      node,
      h('img', { src: `rooms/qr.svg?link=${encodeURIComponent(link)}`, alt: say('roomCode') }),
      h(
        'div',
        { class: 'side' },
        h('div', {}, h('h3', {}, say('inviteFriends')), note(say('inviteLine'))),
        field,
        h(
          'div',
          { class: 'actions even' },
          button({}, () => copy(), say('copyLink')),
          'share' in navigator && button({}, send, say('send')),
        ),
        status,
      ),
    );
  });
  return node;
}

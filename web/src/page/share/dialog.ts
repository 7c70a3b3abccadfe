// Share a game: a picture of it, a few lines of text, and the link that deals the same game to a friend.
import { button, h } from '../../base/dom.js';
import { download } from '../../base/download.js';
import { formatResult } from '../../base/format.js';
import { say } from '../../base/words.js';
import { copyable } from '../shared/copyable.js';
import { showDay } from '../shared/dates.js';
import { openDialog } from '../shared/dialog.js';
import type { GamePage, Surroundings } from '../shared/game-page.js';
import { note, row } from '../shared/parts.js';
import { fragmentOf } from '../shared/route.js';
import { addressToShare } from '../shared/server.js';
import { drawResult } from './picture.js';

export async function openShare(page: GamePage, surroundings: Surroundings): Promise<void> {
  const { game, state } = page.controller;
  const { options } = surroundings.preferences;
  const { address, isPrivate } = await addressToShare();
  const link = game.challengeLink(`${address.href}#${page.name}?`.length);
  const url = new URL(fragmentOf({ game: page.name, query: link.query }), address);
  const result = await surroundings.profile.resultOf(game.storedGame().text, options.copy());
  const title = [
    result.name,
    game.daily && say('dailyOn', { day: showDay(game.daily) }),
    state.assisted && say('badgeAssisted'),
  ]
    .filter(Boolean)
    .join(' · ');
  const figures = result.figures.map(({ label, value }) => say('labelledFigure', { label, value }));
  const lines = [`Tilefall · ${title}`, figures.join(' · ')].join('\n');
  const { challenge } = game;
  const reply =
    page.isReply &&
    challenge &&
    say('shareReply', { target: formatResult(challenge.timed, challenge.target) });
  const invitation = link.isSameGame ? `${reply || say(link.target ? 'shareBeatMe' : 'shareSameGame')} ` : '';
  const text = `${lines}\n${invitation}${url.href}`;
  const canvas = drawResult(
    { result, title, tiles: 'board' in state ? (state.board as number[][]) : undefined },
    options,
  );
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', lines);
  // A browser opens its share sheet only straight after a press, so the file is made beforehand.
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const file = new File(blob ? [blob] : [], `tilefall-${page.name}.png`, { type: 'image/png' });

  const { field, status, copy } = copyable(url.href, say('challengeLink'));
  const files = navigator.canShare?.({ files: [file] }) ? [file] : undefined;
  // Sharing rejects when the player closes the system's sheet, which needs no answer.
  const send = (): unknown =>
    navigator.share({ text: isPrivate ? lines : text, files }).catch(() => undefined);
  const canSend = 'share' in navigator;
  const actions = [
    button({}, () => download(page.name, file, 'png'), say('savePicture')),
    button({}, () => copy(text), say('copyText')),
    button({ class: !canSend && 'primary' }, () => copy(), say('copyLink')),
    canSend && button({ class: 'primary' }, send, say('send')),
  ];
  openDialog(
    say('share'),
    () => surroundings.refocus(),
    canvas,
    h(
      'div',
      { class: 'side' },
      h('div', { class: 'actions even' }, ...actions),
      status,
      link.isSameGame && note(page.describeChallenge(link)),
      link.hasGhost && note(say('ghostInLink')),
      field,
      link.isTooLong &&
        row(
          note(say('ghostTooLong')),
          button({}, () => download(`${page.name}-${link.target}`, game.replayText()), say('saveGameFile')),
        ),
      isPrivate && note(say('privateLink')),
    ),
  ).classList.add('share');
}

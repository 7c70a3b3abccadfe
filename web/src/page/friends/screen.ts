// The three ways to play a friend.

import { Ghost, MonitorSmartphone, Users } from 'lucide';
import { button, type Child, h, setChildren, setText } from '../../base/dom.js';
import { routeOfRace } from '../../base/engine.js';
import { sentenceOf } from '../../base/format.js';
import { type IconNode, icon } from '../../base/icons.js';
import { type PhraseKey, say } from '../../base/words.js';
import type { Games } from '../library/games.js';
import { readFile } from '../library/import.js';
import { filePicker } from '../shared/file-picker.js';
import { errorLine, note } from '../shared/parts.js';
import { screen, titleBar } from '../shared/screen.js';
import { findRooms } from '../shared/server.js';
import { openRoom } from './matches.js';

function card(shape: IconNode, title: PhraseKey, line: PhraseKey, ...content: Child[]): HTMLElement {
  const heading = h('div', {}, h('h3', {}, say(title)), note(say(line)));
  return h(
    'section',
    { class: 'panel-card' },
    h('div', { class: 'card-heading' }, h('span', { class: 'card-icon' }, icon(shape)), heading),
    ...content,
  );
}

function live(games: Games): HTMLElement {
  const node = h('div', { class: 'side', 'aria-busy': 'true' });
  findRooms().then((address) => {
    const command = h('code', { class: 'command' }, 'tilefall web --share');
    if (address)
      setChildren(
        node,
        button({ class: 'primary' }, () => openRoom(games), say('openRoom')),
      );
    else setChildren(node, note(say('howToHost')), command);
    node.setAttribute('aria-busy', 'false');
  });
  return card(MonitorSmartphone, 'liveRoom', 'liveRoomLine', node);
}

function ghosts(games: Games): HTMLElement {
  const error = errorLine();
  const race = async (finding: Promise<string | undefined>, isOwn: boolean): Promise<void> => {
    try {
      const text = await finding;
      const route = text === undefined ? undefined : routeOfRace(text);
      if (route) await games.page(route.game).race(route, isOwn);
      else setText(error, say(text === undefined ? 'noBestToRace' : 'noGhostOfGame'));
    } catch (cause) {
      setText(error, sentenceOf(cause));
    }
  };
  const best = async (): Promise<string | undefined> =>
    (await games.current.controller.game.bestGame())?.text;
  const picker = filePicker({}, ([file]) => race(readFile(file as File), false));
  const actions = h(
    'div',
    { class: 'actions even' },
    button({}, () => games.share(), say('sendMyGame')),
    button({}, () => race(best(), true), say('raceMyBest')),
    button({}, () => picker.click(), say('raceAFile')),
  );
  return card(Ghost, 'raceAGhost', 'raceAGhostLine', actions, error, picker);
}

export function friendsScreen(games: Games): HTMLElement {
  const start = h('a', { class: 'button', href: '#friends/one-screen' }, say('start'));
  return screen(
    'friends',
    titleBar(say('playAFriend'), () => games.back()),
    h(
      'div',
      { class: 'cards panel-cards' },
      live(games),
      card(Users, 'oneScreen', 'oneScreenLine', start),
      ghosts(games),
    ),
  );
}

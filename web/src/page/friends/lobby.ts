// Before and between rounds: who is here, what is played, and the button that starts it.

import { X } from 'lucide';
import { button, byPointer, h, setChildren, setText } from '../../base/dom.js';
import {
  type Contest,
  type ContestView,
  contests,
  type LobbyCommand,
  lobbyLimits,
  type MatchView,
  type MemberView,
} from '../../base/engine.js';
import { iconButton } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { note, row, select } from '../shared/parts.js';
import type { Preferences } from '../shared/preferences.js';
import { invitation } from './invitation.js';
import { controlsCard, keySetCards } from './key-sets.js';

function botLevels(): Record<string, string> {
  const levels = Array.from({ length: lobbyLimits().botLevels }, (_, index) => index + 1);
  return Object.fromEntries(
    levels.map((value) => [value, say('labelledFigure', { label: say('level'), value })]),
  );
}

function contestList(all: ContestView[]): HTMLSelectElement {
  const group = (blocks: boolean): HTMLElement =>
    h(
      'optgroup',
      { label: say(blocks ? 'blocksName' : 'mergeName') },
      ...all
        .filter(({ isBlocks }) => isBlocks === blocks)
        .map(({ contest, name }) => h('option', { value: contest }, name)),
    );
  return h('select', { id: 'contest' }, group(true), group(false));
}

/** What the main button asks for, and its label. */
export function mainCommand({ members }: MatchView): [LobbyCommand, 'takeSeat' | 'notReady' | 'imReady'] {
  const own = members.find(({ isYou }) => isYou);
  if (!own?.isSeated) return [{ sit: true }, 'takeSeat'];
  return [{ ready: !own.isReady }, own.isReady ? 'notReady' : 'imReady'];
}

export interface RoomAddress {
  name: string;
  /** Whether this tab opened the room. */
  isOwn: boolean;
}

export class Lobby {
  readonly node: HTMLElement;
  readonly #isLive: boolean;
  readonly #command: (command: LobbyCommand) => void;
  readonly #contests: ContestView[];
  readonly #contest: HTMLSelectElement;
  readonly #aim = note('');
  readonly #cards = h('div', { class: 'cards panel-cards' });
  readonly #keySets = h('div', { class: 'cards key-sets fine' });
  readonly #controls: HTMLElement;
  readonly #members = h('ul', { class: 'members' });
  readonly #name = h('input', {
    id: 'player-name',
    class: 'name',
    maxlength: lobbyLimits().longestName,
    autocomplete: 'nickname',
  });
  readonly #level = select({ 'aria-label': say('botLevel') }, botLevels(), '3');
  readonly #addBot = button({}, () => this.#command({ 'add-bot': Number(this.#level.value) }), say('addBot'));
  readonly #watch = button({}, () => this.#command({ sit: false }), say('watchOnly'));
  readonly #status = h('p', { class: 'note', role: 'status' });
  readonly #main = button({ class: 'primary' }, () => this.confirm());
  #view: MatchView | undefined;
  #shownMembers = '';

  /** With no `room`, two players share this screen. */
  constructor(
    preferences: Preferences,
    room: RoomAddress | undefined,
    command: (command: LobbyCommand) => void,
  ) {
    this.#isLive = room !== undefined;
    this.#command = command;
    this.#controls = controlsCard(preferences.options);
    // On one screen each player has other keys, so only the gestures hold.
    this.#controls.classList.toggle('coarse', !room);
    this.#contests = contests(preferences.options);
    this.#contest = contestList(this.#contests);
    this.#contest.addEventListener('change', () => command({ choose: this.#contest.value as Contest }));
    this.#name.value = preferences.options.get('player-name');
    this.#name.addEventListener('change', () => {
      preferences.change({ 'player-name': this.#name.value });
      command({ rename: this.#name.value });
    });
    const game = h(
      'section',
      { class: 'panel-card' },
      row(h('label', { for: 'contest' }, say('contest')), this.#contest),
      this.#aim,
    );
    const players = h(
      'section',
      { class: 'panel-card' },
      h('h3', {}, say('players')),
      this.#members,
      row(h('label', { for: 'player-name' }, say('yourName')), this.#name),
      h('div', { class: 'actions even' }, this.#watch, this.#addBot, this.#level),
    );
    const others = h('p', { class: 'note' }, ...byPointer(say('gamepadsHelp'), say('touchHelp')));
    const side = (...cards: HTMLElement[]): HTMLElement => h('div', { class: 'side' }, ...cards);
    // A friend who has followed the link has little use for it.
    if (!room) this.#cards.append(side(game, this.#keySets, others, this.#controls));
    else if (room.isOwn) this.#cards.append(side(invitation(room.name), game), side(players, this.#controls));
    else this.#cards.append(side(players, game), side(this.#controls, invitation(room.name)));
    this.node = h(
      'div',
      { class: 'lobby' },
      h('div', { class: 'lobby-list' }, this.#cards),
      h('div', { class: 'lobby-start' }, this.#status, this.#main),
    );
  }

  confirm(): void {
    if (this.#view?.isClosed) location.reload();
    else if (this.#view) this.#command(mainCommand(this.#view)[0]);
  }

  show(view: MatchView): void {
    const { trouble, isClosed, isHost, hasFreeSeat, members } = view;
    const contest = this.#contests.find(({ contest }) => contest === view.contest);
    const own = members.find(({ isYou }) => isYou);
    this.#view = view;
    this.#cards.hidden = isClosed || !own;
    this.node.classList.toggle('closed', isClosed);
    this.#contest.value = view.contest;
    this.#contest.disabled = !isHost;
    setText(this.#aim, [contest?.aim, !isHost && say('hostChooses')].filter(Boolean).join(' '));
    if (!this.#isLive) setChildren(this.#keySets, ...keySetCards(contest?.isBlocks ?? true));
    this.#controls.hidden = !contest?.isBlocks;
    this.#name.placeholder = say('playerNumber', { number: own?.id ?? 1 });
    this.#addBot.hidden = this.#level.hidden = !isHost || !hasFreeSeat;
    this.#watch.hidden = !own?.isSeated;
    this.#showMembers(members, isHost);
    this.#status.classList.toggle('trouble', isClosed);
    setText(this.#status, trouble ?? (this.#isLive && own?.isSeated ? view.waiting : ''));
    this.#main.hidden = !isClosed && (trouble !== undefined || !(own?.isSeated || hasFreeSeat));
    setText(this.#main, say(isClosed ? 'connectAgain' : this.#isLive ? mainCommand(view)[1] : 'start'));
  }

  #showMembers(members: MemberView[], isHost: boolean): void {
    // New nodes would lose the focus.
    const content = JSON.stringify([members, isHost]);
    if (content === this.#shownMembers) return;
    this.#shownMembers = content;
    const item = ({
      id,
      name,
      isYou,
      isBot,
      isSeated,
      isHere,
      isReady,
      isReviewing,
      wins,
    }: MemberView): HTMLElement => {
      const absence = isReviewing ? 'memberReviews' : 'memberAway';
      const state = !isHere ? absence : !isSeated ? 'memberWatches' : (isReady || isBot) && 'memberReady';
      const unseat = (): void => this.#command({ unseat: id });
      return h(
        'li',
        {},
        h('b', { dir: 'auto' }, isYou ? say('memberYou', { name }) : name),
        wins > 0 && h('span', { class: 'note' }, say('winCount', { count: wins })),
        state && h('span', { class: state === 'memberReady' ? 'badge gold' : 'badge' }, say(state)),
        isHost && isSeated && !isYou && iconButton(X, say('removeMember', { name }), unseat, 'plain'),
      );
    };
    setChildren(this.#members, ...members.map(item));
  }
}

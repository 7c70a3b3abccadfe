// Beside the boards when they stand still: the result of a round, a pause, or a room that is out of reach.

import { Download } from 'lucide';
import { button, type Child, h, setChildren, setText } from '../../base/dom.js';
import type { EntrantView, LobbyCommand, MatchView, RoundView } from '../../base/engine.js';
import { formatNumber } from '../../base/format.js';
import { iconButton } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { note } from '../shared/parts.js';
import { mainCommand } from './lobby.js';

/** Keys that come this soon after the end were meant for the game. */
const GUARD_MS = 1000;

export interface Actions {
  command(command: LobbyCommand): void;
  resume(): void;
  hasReplay(entrant: number): boolean;
  save(entrant: number): void;
  review(entrant: number): void;
  toLobby(): void;
}

export class Standings {
  readonly #heading = h('h3', { tabindex: -1, dir: 'auto' });
  readonly #details = h('div', { class: 'side' });
  readonly #status = h('p', { class: 'note', role: 'status' });
  readonly #main = button({ class: 'primary' }, () => this.#press());
  readonly #others = h('div', { class: 'other-actions' });
  readonly node = h(
    'section',
    { class: 'panel-card standings', hidden: true },
    this.#heading,
    this.#details,
    this.#status,
    h('div', { class: 'actions even' }, this.#main, this.#others),
  );
  readonly #isShared: boolean;
  readonly #actions: Actions;
  #view: MatchView | undefined;
  #content = '';
  #guard: number | undefined;

  constructor(isShared: boolean, actions: Actions) {
    this.#isShared = isShared;
    this.#actions = actions;
    // These keys also press a button, so the guard lasts for as long as someone goes on dropping pieces.
    this.#heading.addEventListener('keydown', ({ key }) => {
      if (key === ' ' || key === 'Enter') this.#takeFocus(GUARD_MS);
    });
  }

  confirm(): void {
    if (this.#guard === undefined) this.#press();
  }

  /** `round` is the one on the screen. `next` names the game of the next one, if that is another. */
  show(view: MatchView, round: RoundView | undefined, next: string | undefined): void {
    const { isPaused, isClosed, trouble } = view;
    const wasHidden = this.node.hidden;
    this.#view = view;
    this.node.hidden = !round || !(round.verdict || isPaused || isClosed);
    if (this.node.hidden || !round) return;
    const [, label] = mainCommand(view);
    setText(this.#heading, round.verdict ?? say(isPaused ? 'paused' : 'over'));
    const news = [next && say('nextContest', { name: next }), label !== 'takeSeat' && view.waiting];
    setText(this.#status, trouble ?? (this.#isShared ? '' : news.filter(Boolean).join(' ')));
    this.#status.classList.toggle('trouble', isClosed);
    const main = isClosed
      ? 'connectAgain'
      : isPaused
        ? 'resume'
        : label === 'imReady' && !next
          ? 'rematch'
          : label;
    setText(this.#main, say(main));
    this.#main.hidden = main === 'takeSeat' && !view.hasFreeSeat;
    // New nodes would lose the focus.
    const content = JSON.stringify([round, isClosed, isPaused]);
    if (content !== this.#content) this.#fill(round, isClosed, isPaused);
    this.#content = content;
    if (wasHidden) this.#takeFocus(isPaused ? 0 : GUARD_MS);
  }

  #press(): void {
    if (this.#view?.isClosed) location.reload();
    else if (this.#view?.isPaused) this.#actions.resume();
    else if (this.#view) this.#actions.command(mainCommand(this.#view)[0]);
  }

  #takeFocus(delay: number): void {
    this.#heading.focus();
    clearTimeout(this.#guard);
    this.#guard = setTimeout(() => {
      this.#guard = undefined;
      if (document.activeElement === this.#heading) this.#main.focus();
    }, delay);
  }

  #fill({ entrants, verdict }: RoundView, isClosed: boolean, isPaused: boolean): void {
    const actions = this.#actions;
    const numbered = [...entrants.entries()];
    const own = numbered.filter(
      ([entrant, { player }]) => player !== undefined && actions.hasReplay(entrant),
    );
    const review = ([entrant, { name }]: [number, EntrantView]): Child =>
      button({}, () => actions.review(entrant), this.#isShared ? say('reviewOf', { name }) : say('review'));
    const line = ([entrant, { name, place = 0, result, wins, hasLeft }]: [
      number,
      EntrantView,
    ]): HTMLElement =>
      h(
        'li',
        {},
        h('span', { class: place === 1 ? 'badge gold' : 'badge' }, formatNumber(place)),
        h('span', {}, h('b', { dir: 'auto' }, name), ' ', note(hasLeft ? say('memberLeft') : result)),
        h('span', { class: 'wins' }, say('winCount', { count: wins })),
        actions.hasReplay(entrant) &&
          iconButton(Download, say('saveReplayOf', { name }), () => actions.save(entrant), 'plain'),
      );
    numbered.sort(([, one], [, other]) => (one.place ?? 0) - (other.place ?? 0));
    setChildren(
      this.#details,
      verdict
        ? h('ol', { class: 'members' }, ...numbered.map(line))
        : isClosed && own.length > 0 && note(say('gameKept')),
    );
    const toLobby =
      verdict && !isClosed && button({}, actions.toLobby, say(this.#isShared ? 'changeGame' : 'room'));
    setChildren(this.#others, ...(isPaused ? [] : own.map(review)), toLobby || false);
  }
}

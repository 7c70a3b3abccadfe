// The boards of a round, its countdown and its clock, and what is heard of it.

import { h, setChildren, setText } from '../../base/dom.js';
import type { BoardCue, ContestView, Match, MatchView, Options } from '../../base/engine.js';
import { formatNumber, formatTime } from '../../base/format.js';
import { say } from '../../base/words.js';
import { Announcer } from '../../elements/shared/announcer.js';
import { CuePlayer, countDown } from '../../elements/shared/cue.js';
import { Speaker } from '../../elements/shared/sound.js';
import { note } from '../shared/parts.js';
import type { Act } from './input.js';
import type { Seat } from './seat.js';
import { BlocksSeat } from './seat-blocks.js';
import { MergeSeat } from './seat-merge.js';

/** Gives `grid` the number of columns that makes its seats largest. */
function fit(grid: HTMLElement, aspect: number): void {
  const [count, { clientWidth, clientHeight }] = [grid.childElementCount, grid];
  const size = (columns: number): number =>
    Math.min(clientWidth / columns / aspect, clientHeight / Math.ceil(count / columns));
  const choices = Array.from({ length: count }, (_, index) => index + 1);
  grid.style.setProperty(
    '--seats-across',
    String(choices.reduce((best, one) => (size(one) > size(best) ? one : best), 1)),
  );
}

export class Round {
  readonly clock = h('b', { class: 'match-clock', role: 'timer' });
  /** The games of this screen's players, or for a spectator all. */
  readonly #main = h('div', { class: 'seats' });
  readonly #others = h('div', { class: 'seats others' });
  readonly #boards = h('div', { class: 'boards' }, this.#main, this.#others);
  readonly #controls = h('div', { class: 'match-controls' });
  readonly #announcer = new Announcer();
  readonly node = h(
    'div',
    { class: 'round', hidden: true },
    this.#boards,
    this.#controls,
    this.#announcer.node,
  );
  readonly #speaker = new Speaker();
  readonly #cues = new CuePlayer();
  readonly #match: Match;
  readonly #options: Options;
  readonly #act: Act;
  #seats: Seat[] = [];
  #seating = new AbortController();
  /** What the seats were made for. */
  #seated = '';
  #aspect = 1;
  #count = 0;
  #aim = '';
  #ran = false;

  constructor(match: Match, options: Options, act: Act, signal: AbortSignal) {
    this.#match = match;
    this.#options = options;
    this.#act = act;
    this.#cues.still = options.still;
    this.#speaker.options = options;
    this.#speaker.attach(document.body, signal);
    const resizes = new ResizeObserver(() => this.#fit());
    for (const grid of [this.#main, this.#others]) resizes.observe(grid);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      this.#seating.abort();
    });
  }

  get isShown(): boolean {
    return !this.node.hidden;
  }

  focus(): void {
    this.#seats.find((seat) => seat.isOwn)?.keys.focus({ preventScroll: true });
  }

  /** With no `contest`, no round is shown. */
  show({ round, trouble, isClosed, isPaused }: MatchView, contest: ContestView | undefined): void {
    this.node.hidden = this.clock.hidden = !round || !contest;
    if (!round || !contest) return;
    const players = round.entrants.map(({ player }) => player);
    const seated = `${round.number} ${players}`;
    if (seated !== this.#seated) this.#seat(players, contest);
    this.#seated = seated;
    for (const [index, entrant] of round.entrants.entries())
      this.#seats[index]?.show(entrant, entrant.player === undefined || isClosed ? undefined : trouble);
    const runs = !round.verdict && !isClosed && !isPaused;
    this.node.classList.toggle('running', runs);
    this.#boards.classList.toggle('paused', isPaused);
    if (runs && !this.#ran) this.focus();
    const own = round.entrants.filter(({ player }) => player !== undefined);
    if (this.#ran && round.verdict)
      this.#speaker.play(own.every(({ place }) => place !== 1) && own[0] ? 'loss' : 'win');
    this.#ran = runs;
  }

  react(cue: BoardCue): void {
    const seat = this.#seats[cue.entrant];
    seat?.react(cue);
    if (!seat?.isOwn) return;
    const { blocks, merge } = cue;
    const speech = (blocks ?? merge)?.speech;
    const sound =
      blocks?.sound ?? (merge?.changed && (merge.milestone ? 'milestone' : merge.gained ? 'merge' : 'slide'));
    // The round counts for all its boards, and the result has the last word.
    if (sound === 'count' || !this.#ran) return;
    if (speech) this.#announcer.say(speech);
    if (sound) this.#speaker.play(sound, Math.min(blocks?.combo ?? 0, 12));
  }

  showClock(now: number): void {
    const time = this.#match.clock(now);
    const count = time === undefined ? 0 : Math.max(Math.ceil(-time / 1000), 0);
    setText(this.clock, time === undefined ? '' : formatTime(Math.max(time, 0), 0));
    if (count === this.#count) return;
    if (count > 0) this.#announcer.say(this.#count === 0 ? this.#aim : formatNumber(count));
    this.#count = count;
    countDown(this.#cues, this.#boards, 'match-countdown', count);
    if (time !== undefined) this.#speaker.play('count', count > 0 ? 0 : 12);
  }

  #seat(players: (number | undefined)[], { isBlocks, aim }: ContestView): void {
    this.#seating.abort();
    this.#seating = new AbortController();
    const [match, options, act, { signal }] = [this.#match, this.#options, this.#act, this.#seating];
    const isAlone = players.filter((player) => player !== undefined).length === 1;
    this.#seats = players.map((player, entrant) => {
      const seating = {
        match,
        options,
        act,
        signal,
        entrant,
        player,
        isAlone,
        boards: this.#boards,
      };
      return isBlocks ? new BlocksSeat(seating) : new MergeSeat(seating);
    });
    const nodes = (seats: Seat[]): HTMLElement[] => seats.map(({ node }) => node);
    setChildren(this.#main, ...nodes(this.#seats.filter(({ isOwn }) => isOwn || !isAlone)));
    setChildren(this.#others, ...nodes(this.#seats.filter(({ isOwn }) => !isOwn && isAlone)));
    const isWatching = !this.#seats.some(({ isOwn }) => isOwn);
    setChildren(
      this.#controls,
      ...this.#seats.map(({ buttons }) => isAlone && buttons),
      isWatching && note(say('roomWatching')),
    );
    this.#others.hidden = !isAlone;
    this.#boards.classList.toggle('of-blocks', isBlocks);
    this.#boards.classList.toggle('with-others', isAlone);
    this.#aspect = isBlocks ? 0.55 : 0.9;
    this.#aim = aim;
    this.#fit();
  }

  #fit(): void {
    for (const grid of [this.#main, this.#others]) fit(grid, this.#aspect);
  }
}

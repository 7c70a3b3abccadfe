// Beside the board on a wide screen: how much room the board has had, and the latest moves. Neither gives any help.
import { ArrowLeft } from 'lucide';
import { MOVE_NAMES } from '../../base/directions.js';
import { h, setChildren } from '../../base/dom.js';
import type { MergeCourse, MergeGame, Options } from '../../base/engine.js';
import { formatNumber } from '../../base/format.js';
import { icon } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { chip } from '../../elements/merge/chip.js';
import { AreaChart } from '../shared/area-chart.js';

/** As in dock.css. */
const ROW_EM = 2;
/** It follows the board, so that it never delays a move or its motion. */
const DELAY_MS = 110;

export class Dock {
  readonly #chart = new AreaChart();
  readonly #moves = h('ol', { 'aria-label': say('latestMoves'), 'data-empty': say('noMovesYet') });
  readonly node = h(
    'div',
    { slot: 'dock', class: 'dock' },
    h('figure', {}, h('figcaption', {}, say('roomOnBoard')), this.#chart.node),
    this.#moves,
  );
  readonly #game: () => MergeGame;
  readonly #options: Options;
  /** How many moves there is room for. None, where the dock is not shown. */
  #rows = 0;
  #timer: number | undefined;

  constructor(game: () => MergeGame, options: Options) {
    this.#game = game;
    this.#options = options;
    new ResizeObserver(([entry]) => {
      const height = entry?.contentRect.height ?? 0;
      this.#rows =
        height && Math.floor(height / (ROW_EM * Number.parseFloat(getComputedStyle(this.#moves).fontSize)));
      if (height > 0) this.#draw();
    }).observe(this.#moves);
  }

  update(): void {
    if (this.#rows > 0) this.#timer ??= setTimeout(() => this.#draw(), DELAY_MS);
  }

  #draw(): void {
    this.#timer = undefined;
    const { room, moves } = this.#game().course();
    this.#chart.draw(room);
    setChildren(this.#moves, ...moves.slice(0, this.#rows).map((move) => this.#row(move)));
  }

  #row({ number, direction, gained, made }: MergeCourse['moves'][number]): HTMLElement {
    return h(
      'li',
      { class: direction },
      h('span', { class: 'note' }, formatNumber(number)),
      icon(ArrowLeft),
      h('span', {}, say(MOVE_NAMES[direction])),
      made > 0 && chip(this.#options, made),
      h('b', {}, gained > 0 && `+${formatNumber(gained)}`),
    );
  }
}

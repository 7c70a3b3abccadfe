import { aimsAt, CONTROLS, h } from '../../base/dom.js';
import type { BoardCue } from '../../base/engine.js';
import { say, Words } from '../../base/words.js';
import { Board } from '../../elements/blocks/board.js';
import { type Steering, watchFingers } from '../../elements/blocks/fingers.js';
import type { Controls } from '../../elements/blocks/pads.js';
import type { Source } from '../../elements/blocks/source.js';
import { attackRate, NamePlate } from '../../elements/shared/name-plate.js';
import { padsFor } from '../shared/blocks-controls.js';
import { Seat, type Seating } from './seat.js';

export class BlocksSeat extends Seat {
  readonly #words = new Words();
  readonly #sized = h('div', { class: 'blocks' });
  readonly #board = new Board(this.#sized, this.#words);
  readonly #player = new NamePlate(this.#words, this.#board.well.node);
  readonly #source: Source;

  constructor(seating: Seating) {
    super(seating, 'blocksField');
    const { match, entrant, options, signal, player } = seating;
    const board = this.#board;
    this.#source = {
      scene: (now) => match.blocksScene(entrant, now),
      shapeOf: (kind) => match.shapeOf(kind),
    };
    const trays = h('div', { class: 'trays' }, board.next.node, board.hold.node);
    this.#sized.append(h('div', { class: 'layout' }, this.#player.node, trays));
    this.node.append(this.#sized);
    board.restyle(options);
    board.attach(signal);
    if (player !== undefined) this.#takeTouches(player);
  }

  react({ blocks }: BoardCue): void {
    if (!blocks?.changed) return;
    this.#board.callOut(blocks);
    this.update();
  }

  protected update(): void {
    const facts = this.seating.match.blocksFacts(this.seating.entrant);
    if (!facts) return;
    const { linesLeft, sent, time, incoming, result, won, canHold } = facts;
    const figure =
      linesLeft === null
        ? attackRate(this.#words, sent, time)
        : say('labelledFigure', { label: say('linesLeft'), value: linesLeft });
    const heading = this.heading(figure, result !== null && !won);
    this.#player.show(linesLeft === null ? { ...heading, waiting: incoming } : heading);
    this.#board.show(this.#source, { ...facts, countdown: 0 });
    this.#board.hold.node.classList.toggle('used', !canHold);
  }

  #takeTouches(player: number): void {
    const { act, match, entrant, options, signal } = this.seating;
    const controls: Controls = {
      press: (action, source, time) => act(() => match.press(player, action, source, time)),
      release: (source, time) => act(() => match.release(player, source, time)),
    };
    const steering: Steering = {
      takes: (event) => event.button === 0 && !aimsAt(event, CONTROLS),
      start: (...touch) => act(() => match.touchStart(player, ...touch)),
      move: (...touch) => act(() => match.touchMove(player, ...touch)),
      cancel: (finger) => act((_, now) => match.touchCancel(player, finger, now)),
    };
    watchFingers(this.surface, this.#board, steering, signal);
    const pads = padsFor(this.#board, controls, options);
    pads.show(match.blocksFacts(entrant)?.offered ?? [], options);
    this.buttons = pads.node;
  }
}

// The field of an exercise, with its trays and buttons. It shows, sounds and speaks what the trainer does.
import { h, setChildren, setText } from '../../base/dom.js';
import type { Action, BlocksOutcome, Options, Trainer } from '../../base/engine.js';
import { say, Words } from '../../base/words.js';
import { Board } from '../../elements/blocks/board.js';
import { controlLists } from '../../elements/blocks/control-lists.js';
import { tellKeys } from '../../elements/blocks/keys.js';
import type { Controls, Pads } from '../../elements/blocks/pads.js';
import { Announcer } from '../../elements/shared/announcer.js';
import { Speaker } from '../../elements/shared/sound.js';
import { padsFor } from '../shared/blocks-controls.js';

const TAUGHT: Action[] = ['turn-right', 'turn-left', 'soft-drop', 'hard-drop', 'hold', 'restart', 'hint'];

export class TrainerField {
  readonly node = h('div', { class: 'review-board' });
  readonly board: Board;
  /** The buttons that move a piece, and the list of keys or gestures. */
  readonly controls: HTMLElement;
  /** Takes the keys. It holds nothing, as screen readers do not browse inside an application. */
  readonly keys = h('div', {
    class: 'keys',
    tabindex: 0,
    role: 'application',
    'aria-label': say('blocksField'),
    'aria-describedby': 'trainer-keys',
  });
  readonly #keysHelp = h('span', { id: 'trainer-keys', hidden: true });
  readonly #pads: Pads;
  readonly #lists = h('div', { class: 'control-lists' });
  readonly #announcer = new Announcer();
  readonly #speaker = new Speaker();
  readonly #words = new Words();
  readonly #options: Options;
  #offered = '';

  constructor(options: Options, controls: Controls, signal: AbortSignal) {
    const sized = h('div', { class: 'blocks' });
    const board = new Board(sized, this.#words);
    this.#options = options;
    this.board = board;
    this.#pads = padsFor(board, controls, options);
    this.controls = h('div', { class: 'side' }, this.#pads.node, this.#lists);
    board.well.node.prepend(this.keys);
    const trays = h('div', { class: 'trays' }, board.next.node, board.hold.node);
    sized.append(h('div', { class: 'layout' }, board.well.node, trays));
    this.node.append(sized, this.#keysHelp, this.#announcer.node);
    board.restyle(options);
    board.attach(signal);
    this.#speaker.options = options;
    this.#speaker.attach(document.body, signal);
  }

  show(trainer: Trainer): void {
    const facts = trainer.facts();
    this.node.classList.toggle('waiting', !facts);
    this.controls.hidden = !facts;
    if (!facts) return;
    this.node.classList.toggle('without-trays', facts.previews === 0);
    this.board.show(trainer, { ...facts, hidden: false, countdown: 0 });
    this.board.hold.node.classList.toggle('used', !facts.canHold);
    if (this.#offered === facts.offered.join()) return;
    this.#offered = facts.offered.join();
    this.#pads.show(facts.offered, this.#options);
    const taught = TAUGHT.filter((action) => facts.offered.includes(action));
    setChildren(this.#lists, ...controlLists(taught, this.#options, this.#words));
    setText(this.#keysHelp, tellKeys(facts.offered, this.#options, this.#words));
  }

  react(outcome: BlocksOutcome): void {
    const { sound, speech } = outcome;
    if (speech) this.#announcer.say(speech);
    this.board.callOut(outcome);
    if (sound) this.#speaker.play(sound);
  }
}

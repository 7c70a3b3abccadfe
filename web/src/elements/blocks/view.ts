// Everything inside <tilefall-blocks>. It shows what it is given and reports what is pressed.

import { h, setAttribute, setText } from '../../base/dom.js';
import type {
  Action,
  BlocksFacts,
  BlocksGame,
  BlocksOutcome,
  Challenge,
  Options,
} from '../../base/engine.js';
import { formatResult } from '../../base/format.js';
import { BULB, iconButton, PAUSE, UNDO } from '../../base/icons.js';
import type { SelfPlay } from '../shared/self-play.js';
import { Stat } from '../shared/stat.js';
import { View } from '../shared/view.js';
import { Board } from './board.js';
import { Card } from './card.js';
import { liveFigures } from './figures.js';
import { isPad, keyName, keysOf } from './keys.js';
import { ACTION_NAMES, ACTIONS } from './names.js';
import { type BlocksCommand, type Controls, Pads, tap } from './pads.js';
import { Rival } from './rival.js';

export class BlocksView extends View {
  readonly board = new Board(this.node, this.words);
  readonly rival = new Rival(this.words);
  readonly #stats = ['first', 'second', 'third', 'finesse'].map((name) => new Stat(name));
  readonly #best = new Stat('best');
  readonly #overAll = h('div', { class: 'over-all' }, this.notices.node);
  readonly #onField = h('div', { class: 'on-field' });
  readonly #card: Card;
  readonly #pads: Pads;
  readonly #hold: HTMLElement;
  readonly #pause: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #hint: HTMLButtonElement;
  #facts: BlocksFacts | undefined;
  #challenge: Challenge | undefined;
  /** The rules and mode that the controls were last arranged for. */
  #arranged = '';

  constructor(controls: Controls, exportGame: () => void) {
    super('blocks', 'blocksField', exportGame);
    const { words, board } = this;
    const send = (command: BlocksCommand) => (): void => {
      this.focus();
      controls.send(command);
    };
    const tool = (outline: string, action: Action): HTMLButtonElement =>
      words.label(iconButton(outline, '', send(action)), ACTION_NAMES[action]);
    const tray = (name: 'next' | 'hold'): HTMLElement =>
      h('div', { class: `tray ${name}`, part: name }, h('span', {}, words.node(name)), board[name].canvas);

    this.#card = new Card(words, send, () => this.focus());
    this.#pads = new Pads(words, controls);
    this.#hold = tray('hold');
    this.#hold.addEventListener('pointerdown', (event) => {
      event.stopPropagation();
      // It would start the game, and this finger may only be scrolling past.
      if (this.#facts?.status !== 'ready') tap(controls, 'hold', event);
    });
    this.#pause = iconButton(PAUSE, '', send('pause'), 'autoplay');
    this.#undo = tool(UNDO, 'undo');
    this.#hint = tool(BULB, 'hint');
    board.well.node.prepend(this.keys);
    board.well.node.append(this.#onField, this.invite, h('p', { class: 'takeover' }, words.node('takeOver')));

    const stats = [...this.#stats, this.#best].map((stat) => stat.node);
    const tools = [this.#undo, this.#hint, this.#pause, this.unsaved];
    this.node.prepend(
      h(
        'div',
        { class: 'layout' },
        h('div', { class: 'stats' }, ...stats),
        board.well.node,
        this.#overAll,
        tray('next'),
        this.#hold,
        this.rival.node,
        h('div', { class: 'tools', part: 'tools' }, ...tools),
        this.#pads.node,
      ),
    );
  }

  restyle(options: Options): void {
    this.board.restyle(options);
    this.rival.board.restyle(options);
    this.#arranged = '';
  }

  show(game: BlocksGame, facts: BlocksFacts, selfPlay: SelfPlay, options: Options): void {
    this.#facts = facts;
    this.#challenge = game.challenge;
    this.#arrange(facts, options);
    this.board.show(game, facts);
    this.rival.show(game, facts);
    this.showFigures(facts.time);
    const { best } = game;
    this.#best.show(
      this.words.get(facts.assisted ? 'assistedBest' : 'best'),
      facts.timed && !best ? '–' : formatResult(facts.timed, best),
    );
    // Before the first move the card is only writing on the field, if that is of the usual size.
    const holder = facts.status === 'ready' && facts.rules !== 'custom' ? this.#onField : this.#overAll;
    this.#onField.classList.toggle('stacked', /\w/.test(facts.field.at(-1) ?? ''));
    if (this.#card.node.parentNode !== holder) this.#card.moveTo(holder);
    const playsItself = selfPlay.engaged && !(selfPlay.mode === 'on' && selfPlay.paused);
    this.#card.show(game, playsItself && facts.status !== 'over' ? undefined : facts, options);
    if (selfPlay.mode === 'on' && this.node.dataset.autoplay === 'off')
      this.announcer.say(this.words.get('takeOver'));
    this.showSelfPlay(selfPlay);
    setAttribute(this.node, 'data-status', facts.status);
    this.showPause(this.#pause, selfPlay.engaged ? selfPlay.paused : facts.status === 'paused');
    setAttribute(
      this.#pause,
      'aria-disabled',
      facts.status === 'over' || (facts.status === 'ready' && !selfPlay.engaged),
    );
    setAttribute(this.#hint, 'aria-disabled', facts.status !== 'playing');
    setAttribute(this.#undo, 'aria-disabled', facts.pieces === 0);
    this.#hold.classList.toggle('used', !facts.canHold);
    this.unsaved.toggleAttribute('hidden', !game.trouble);
  }

  showFigures(time: number): void {
    if (!this.#facts) return;
    for (const [index, [label, value]] of liveFigures(this.#facts, time, this.#challenge).entries())
      this.#stats[index]?.show(this.words.get(label), value);
  }

  react(outcome: BlocksOutcome, { engaged, mode }: SelfPlay): void {
    if (outcome.speech && !engaged) this.announcer.say(outcome.speech);
    if (outcome.sound && mode !== 'hero') this.speaker.play(outcome.sound, Math.min(outcome.combo, 12));
    if (outcome.rivalMoved) this.rival.board.wake();
    this.board.callOut(outcome);
  }

  #arrange(facts: BlocksFacts, options: Options): void {
    const kind = `${facts.rules} ${facts.mode}`;
    if (kind === this.#arranged) return;
    this.#arranged = kind;
    const buttons = options.get('buttons') === 'on';
    this.node.classList.toggle('with-pads', buttons);
    setAttribute(this.node, 'data-mode', facts.mode);
    this.#pads.show(facts, buttons);
    this.#hold.hidden = !facts.offered.includes('hold');
    this.#undo.hidden = !facts.offered.includes('undo');
    const told = ACTIONS.flatMap((action) => {
      const code = keysOf(options, action).find((code) => !isPad(code));
      const spoken = code && keyName(code, this.words, true);
      return spoken && facts.offered.includes(action)
        ? `${this.words.get(ACTION_NAMES[action])}: ${spoken}.`
        : [];
    });
    setText(this.keysHelp, told.join(' '));
  }
}

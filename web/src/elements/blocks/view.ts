// Everything inside <tilefall-blocks>. It shows what it is given and reports what is pressed.

import { Lightbulb, Undo2 } from 'lucide';
import { button, h, setAttribute, setText } from '../../base/dom.js';
import type {
  Action,
  BlocksFacts,
  BlocksGame,
  BlocksOutcome,
  Challenge,
  Options,
} from '../../base/engine.js';
import { formatResult } from '../../base/format.js';
import { type IconNode, labelledButton } from '../../base/icons.js';
import { attackRate, NamePlate } from '../shared/name-plate.js';
import type { SelfPlay } from '../shared/self-play.js';
import { Stat } from '../shared/stat.js';
import { View } from '../shared/view.js';
import { Board } from './board.js';
import { Card } from './card.js';
import { liveFigures } from './figures.js';
import { tellKeys } from './keys.js';
import { ACTION_NAMES } from './names.js';
import { Pace } from './pace.js';
import { type BlocksCommand, type Controls, Pads, tap } from './pads.js';
import { type Ghost, Rival } from './rival.js';

export class BlocksView extends View {
  readonly board = new Board(this.node, this.words);
  readonly rival = new Rival(this.words);
  ghost: Ghost | undefined;
  readonly #stats = ['first', 'second', 'third', 'finesse'].map((name) => new Stat(name));
  readonly #best = new Stat('best');
  readonly #player = new NamePlate(this.words, this.board.well.node);
  readonly #pace = new Pace(this.words);
  readonly #card: Card;
  readonly #pads: Pads;
  readonly #pause: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #hint: HTMLButtonElement;
  #facts: BlocksFacts | undefined;
  #challenge: Challenge | undefined;
  /** The rules and mode that the controls were last arranged for. */
  #arranged = '';

  constructor(controls: Controls & { send(command: BlocksCommand): void }, exportGame: () => void) {
    super('blocks', 'blocksField', exportGame);
    const { words, board } = this;
    const send = (command: BlocksCommand) => (): void => {
      this.focus();
      controls.send(command);
    };
    const tool = (shape: IconNode, action: Action): HTMLButtonElement =>
      labelledButton(shape, words.node(ACTION_NAMES[action]), send(action), `stacked ${action}`);

    this.#card = new Card(words, send, () => this.focus());
    this.#pads = new Pads(words, controls);
    for (const name of ['next', 'hold'] as const) {
      board[name].node.classList.add(name);
      board[name].node.part.add(name);
    }
    board.hold.node.addEventListener('pointerdown', (event) => {
      event.stopPropagation();
      // It would start the game, and this finger may only be scrolling past.
      if (this.#facts?.status !== 'ready') tap(controls, 'hold', event);
    });
    this.#pause = button({ class: 'stacked autoplay' }, send('pause'));
    this.#undo = tool(Undo2, 'undo');
    this.#hint = tool(Lightbulb, 'hint');
    board.well.node.prepend(this.keys);
    board.well.node.append(this.#pace.node);

    const layout = h(
      'div',
      { class: 'layout scaled' },
      h('div', { class: 'stats' }, ...[...this.#stats, this.#best].map((stat) => stat.node)),
      this.#player.node,
      board.next.node,
      board.hold.node,
      this.rival.node,
      h(
        'div',
        { class: 'tools', part: 'tools' },
        this.#undo,
        this.#hint,
        this.#pause,
        this.unsaved,
        this.invite,
      ),
    );
    const panel = h(
      'div',
      { class: 'panel' },
      this.notices.node,
      h('p', { class: 'takeover sheet' }, words.node('takeOver')),
      h('slot', { name: 'guide' }),
      this.#card.node,
    );
    const arena = h('div', { class: 'arena' }, layout);
    this.box.append(
      h('div', { class: 'screen' }, h('slot', { name: 'title' }), arena, panel, this.#pads.node),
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
    this.rival.show(game, facts, this.ghost);
    this.node.classList.toggle('with-rival', facts.hasRival || this.ghost !== undefined);
    this.showFigures(facts.time);
    this.#pace.show(facts, options.get('pace') === 'on');
    const { best } = game;
    this.#best.show(
      this.words.get(facts.assisted ? 'assistedBest' : 'best'),
      facts.timed && !best ? '–' : formatResult(facts.timed, best),
    );
    const { hasRival, sent, incoming, time } = facts;
    const own = {
      name: this.words.get('you'),
      figure: attackRate(this.words, sent, time),
      waiting: incoming,
    };
    if (!this.ghost) this.#player.show(hasRival ? own : undefined);

    const playsItself = selfPlay.engaged && !(selfPlay.mode === 'on' && selfPlay.paused);
    const hasCard =
      facts.status === 'over' ? selfPlay.mode !== 'hero' : facts.status !== 'playing' && !playsItself;
    // The card takes the place of the buttons.
    if (hasCard && this.#pause.parentElement?.matches(':focus-within')) this.focus();
    this.node.classList.toggle('with-card', hasCard);
    this.#card.show(game, hasCard ? facts : undefined, options);
    if (selfPlay.mode === 'on' && this.node.dataset.autoplay === 'off')
      this.announcer.say(this.words.get('takeOver'));
    this.showSelfPlay(selfPlay);
    setAttribute(this.node, 'data-status', facts.status);
    this.showPause(this.#pause, selfPlay.engaged ? selfPlay.paused : facts.status === 'paused');
    setAttribute(this.#hint, 'aria-disabled', facts.status !== 'playing');
    setAttribute(this.#undo, 'aria-disabled', facts.pieces === 0);
    this.board.hold.node.classList.toggle('used', !facts.canHold);
    this.board.hold.node.classList.toggle('advised', game.hintTakesHold);
    this.unsaved.toggleAttribute('hidden', !game.trouble);
  }

  showFigures(time: number): void {
    if (!this.#facts) return;
    for (const [index, [label, value]] of liveFigures(this.#facts, time, this.#challenge).entries())
      this.#stats[index]?.show(this.words.get(label), value);
    if (!this.ghost) return;
    this.#player.show({ name: this.words.get('you'), ...this.ghost.follow() });
    this.rival.board.wake();
  }

  react(outcome: BlocksOutcome, { engaged, mode }: SelfPlay, isNewBest: boolean): void {
    if (outcome.speech && !engaged) this.announcer.say(outcome.speech);
    if (outcome.rivalMoved) this.rival.board.wake();
    const passesBest = this.passesBest(isNewBest) && mode !== 'hero';
    const sound = passesBest ? 'best' : outcome.sound;
    if (sound && mode !== 'hero') this.speaker.play(sound, Math.min(outcome.combo, 12));
    this.board.callOut(
      passesBest ? { headline: this.words.get('newBest'), details: outcome.headline, sound } : outcome,
    );
  }

  #arrange(facts: BlocksFacts, options: Options): void {
    const kind = `${facts.rules} ${facts.mode}`;
    if (kind === this.#arranged) return;
    this.#arranged = kind;
    this.node.classList.toggle('with-pads', options.get('buttons') === 'on');
    this.node.classList.toggle('left-handed', options.get('hand') === 'left');
    this.node.classList.toggle('racing', facts.linesLeft !== null && facts.timed);
    setAttribute(this.node, 'data-mode', facts.mode);
    this.#pads.show(facts.offered, options);
    this.#undo.hidden = !facts.offered.includes('undo');
    setText(this.keysHelp, tellKeys(facts.offered, options, this.words));
  }
}

// Everything inside <tilefall-2048>. It shows what it is given and reports what is pressed.

import { DIRECTIONS } from '../../base/directions.js';
import { button, byPointer, h, setAttribute, setText } from '../../base/dom.js';
import type { Command, MergeGame, MergeOutcome, Options } from '../../base/engine.js';
import { BULB, iconButton, PLAY, REDO, UNDO } from '../../base/icons.js';
import { PUT_ASIDE, REMINDER } from '../shared/notices.js';
import type { SelfPlay } from '../shared/self-play.js';
import { Stat } from '../shared/stat.js';
import { View } from '../shared/view.js';
import { Advice } from './advice.js';
import { Board } from './board.js';
import { Cues } from './cues.js';
import { Verdict } from './verdict.js';

export interface Controls {
  send(command: Command): void;
  nextSpeed(): void;
  exportGame(): void;
}

const MOVES = { left: 'moveLeft', up: 'moveUp', right: 'moveRight', down: 'moveDown' } as const;

export class MergeView extends View {
  readonly board = new Board(this.node, this.words);
  readonly verdict: Verdict;
  readonly #score = new Stat('score');
  readonly #best = new Stat('best');
  readonly cues = new Cues(this.board.node, this.#score.node);
  readonly advice = new Advice();
  readonly #tools = h('div', { class: 'tools', part: 'tools' });
  readonly #speed: HTMLButtonElement;
  readonly #autoplay: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #restart: HTMLButtonElement;

  constructor({ send, nextSpeed, exportGame }: Controls) {
    super('merge', 'mergeBoard', exportGame);
    const { words } = this;
    const restart = (): void => {
      send('new-game');
      this.focus();
    };
    this.verdict = new Verdict(words, restart, () => this.focus());
    this.#undo = words.label(
      iconButton(UNDO, '', () => send('undo')),
      'undo',
    );
    this.#redo = words.label(
      iconButton(REDO, '', () => send('redo')),
      'redo',
    );
    this.#restart = button({ class: 'restart' }, restart);
    this.#autoplay = iconButton(PLAY, '', () => send('autoplay'), 'autoplay');
    this.#speed = button({ class: 'icon speed' }, nextSpeed);
    this.board.withScene = (scene) => this.advice.paint(scene);
    this.#undo.classList.add('undo');
    this.#redo.classList.add('redo');
    const hint = words.label(
      iconButton(BULB, '', () => send('hint')),
      'hint',
    );

    // A screen reader on a phone keeps swipes for itself, so it gets buttons.
    const moveButtons = DIRECTIONS.map((move) =>
      button({ class: 'unseen', tabindex: -1 }, () => send({ move }), words.node(MOVES[move])),
    );
    const howToMove = byPointer(words.node('mergeHelpKeys'), words.node('mergeHelpTouch'));
    this.board.node.prepend(this.keys);
    this.board.node.append(this.advice.arrow);
    this.keysHelp.append(words.node('mergeKeys'));

    const title = h('slot', { name: 'title' }, h('span', { class: 'title' }, words.node('mergeName')));
    const spacer = h('span', { class: 'spacer' });
    this.#tools.append(
      hint,
      this.#autoplay,
      this.#speed,
      h('slot', { name: 'tools' }),
      this.unsaved,
      spacer,
      this.#undo,
      this.#redo,
      this.#restart,
    );
    this.node.prepend(
      h(
        'div',
        { class: 'layout' },
        h('div', { class: 'head' }, title, this.#score.node, this.#best.node),
        this.#tools,
        this.board.node,
        h(
          'div',
          { class: 'foot' },
          ...moveButtons,
          h(
            'p',
            { class: 'help', part: 'help' },
            ...howToMove,
            ' ',
            h('span', {}, words.node('mergeHelpGoal')),
          ),
          this.advice.node,
          h('div', { class: 'messages' }, this.verdict.node, this.notices.node),
        ),
      ),
    );
  }

  show(game: MergeGame, selfPlay: SelfPlay, options: Options): void {
    const facts = game.facts();
    const { score, moves, length, won, over, assisted } = facts;
    const hero = selfPlay.mode === 'hero';
    this.cues.still = options.still;
    this.board.show(game, facts);
    this.showSelfPlay(selfPlay);
    this.showPause(this.#autoplay, selfPlay.engaged ? selfPlay.paused : undefined);
    const advises = (selfPlay.engaged && !selfPlay.forbidden) || options.get('hint') === 'on';
    this.advice.show(game, over, advises, !hero);
    const speed = options.get('autoplay-speed');
    setText(this.#speed, `${speed}×`);
    setAttribute(this.#speed, 'aria-label', this.words.get('autoplaySpeed', { speed }));
    const inviter = hero ? this.#tools : this.board.node;
    if (this.invite.parentNode !== inviter) inviter.append(this.invite);
    this.#score.show(this.words.get('score'), score);
    this.#best.show(this.words.get(assisted ? 'assistedBest' : 'best'), game.best);
    setAttribute(this.#undo, 'aria-disabled', moves === 0);
    setAttribute(this.#redo, 'aria-disabled', moves === length);
    setText(this.#restart, this.words.get(game.isSeeded ? 'restart' : 'newGame'));
    this.unsaved.toggleAttribute('hidden', !game.trouble);
    this.node.classList.toggle('over', over);
    this.node.classList.toggle('won', won);
    this.verdict.update({ won, over: over && !hero, score });
  }

  react({ changed, advised, gained, won, over, blocked, speech }: MergeOutcome): void {
    if (speech) this.announcer.say(speech);
    // A hint that was asked for needs the place of these messages.
    if (advised && speech) {
      this.notices.clear(PUT_ASIDE);
      this.verdict.dismiss();
    }
    if ((advised && speech) || won || over) this.notices.clear(REMINDER);
    if (changed) this.verdict.played(won, over);
    if (gained) this.cues.gain(gained);
    if (blocked) this.cues.blocked(blocked);
    if (won || over) this.cues.headline(this.words.get(won ? 'won' : 'over'));

    // Each doubling of the gain sounds a whole tone higher.
    if (won || over) this.speaker.play(won ? 'win' : 'loss');
    else if (gained) this.speaker.play('merge', 2 * Math.min(Math.floor(Math.log2(gained)), 14));
    else if (changed) this.speaker.play('slide');
  }
}

// Everything inside <tilefall-2048>. It shows what it is given and reports what is pressed.
import { byPointer, h } from '../../base/dom.js';
import type { MergeGame, MergeOutcome, Options } from '../../base/engine.js';
import { coachSign } from '../../base/icons.js';
import { PUT_ASIDE, REMINDER } from '../shared/notices.js';
import type { SelfPlay } from '../shared/self-play.js';
import { View } from '../shared/view.js';
import { Advice } from './advice.js';
import { Board } from './board.js';
import { Cues } from './cues.js';
import { Ladder } from './ladder.js';
import { Scoreboard } from './scoreboard.js';
import { type Controls, Tools } from './tools.js';
import { Verdict } from './verdict.js';

export class MergeView extends View {
  readonly board = new Board(this.node, this.words);
  readonly verdict: Verdict;
  readonly scoreboard = new Scoreboard(this.words);
  readonly cues = new Cues(this.board.node, this.scoreboard.score.node, this.scoreboard.best.node);
  readonly advice = new Advice(this.words, (cells) => this.board.pointAt(cells));
  readonly #ladder = new Ladder(this.words);
  readonly #tools: Tools;

  constructor(controls: Controls) {
    super('merge', 'mergeBoard', controls.exportGame);
    const { words, board, scoreboard } = this;
    const restart = (): void => {
      controls.send('new-game');
      this.focus();
    };
    this.verdict = new Verdict(words, {
      restart,
      undo: () => controls.send('undo'),
      returnFocus: () => this.focus(),
    });
    this.#tools = new Tools(words, controls, restart);
    board.withScene = (scene) => this.advice.paint(scene);
    board.node.prepend(this.keys);
    board.node.append(this.advice.arrow);
    scoreboard.score.node.after(this.unsaved);
    this.keysHelp.append(words.node('mergeKeys'));

    const howToMove = byPointer(words.node('mergeHelpKeys'), words.node('mergeHelpTouch'));
    const help = h(
      'div',
      { class: 'help', part: 'help' },
      h('p', { class: 'rules' }, ...howToMove, ' ', words.node('mergeHelpGoal')),
      h('p', { class: 'offer' }, coachSign(), words.node('coachIdle')),
    );
    const panel = h(
      'div',
      { class: 'panel' },
      this.verdict.node,
      this.notices.node,
      this.advice.node,
      scoreboard.splits,
      h('slot', { name: 'guide' }, help),
    );
    const ghost = h('slot', { name: 'ghost' });
    ghost.addEventListener('slotchange', () =>
      this.node.classList.toggle('with-ghost', ghost.assignedNodes().length > 0),
    );
    this.box.append(
      h(
        'div',
        { class: 'layout' },
        h('slot', { name: 'title' }),
        scoreboard.node,
        this.#ladder.node,
        ghost,
        h('div', { class: 'arena' }, board.node),
        panel,
        this.#tools.arrows,
        this.#tools.node,
        h('slot', { name: 'dock' }),
      ),
    );
  }

  show(game: MergeGame, selfPlay: SelfPlay, options: Options): void {
    const facts = game.facts();
    const hero = selfPlay.mode === 'hero';
    const over = facts.over && !hero;
    this.cues.still = options.still;
    this.board.show(game, facts);
    this.scoreboard.show(game, facts, options);
    this.#ladder.show(facts, options);
    this.#tools.show(game, facts, options);
    this.showSelfPlay(selfPlay);
    this.showPause(
      this.#tools.autoplay,
      selfPlay.engaged && !selfPlay.forbidden ? selfPlay.paused : undefined,
    );
    const advises = (selfPlay.engaged && !selfPlay.forbidden) || options.get('hint') === 'on';
    this.advice.show(game, facts.over, advises, !hero);
    const inviter = hero ? this.#tools.node : this.board.node;
    if (this.invite.parentNode !== inviter) inviter.append(this.invite);
    this.unsaved.toggleAttribute('hidden', !game.trouble);
    // The result takes the place of the tools.
    if (over && this.#tools.node.matches(':focus-within')) this.focus();
    this.node.classList.toggle('over', over);
    this.node.classList.toggle('under-way', facts.largest >= 16);
    this.verdict.update({ ...facts, over }, game.best, options);
  }

  react(outcome: MergeOutcome, isNewBest: boolean): void {
    const { changed, advised, gained, milestone, won, over, blocked, speech } = outcome;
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
    if (won) this.cues.headline(this.words.get('won'));
    if (milestone && !this.cues.still) requestAnimationFrame(() => this.#ladder.climb());
    const passesBest = this.passesBest(isNewBest);
    if (passesBest) this.cues.newBest(this.words.get('newBest'));

    // Each doubling sounds a whole tone higher.
    const raise = (points: number): number => 2 * Math.min(Math.floor(Math.log2(points)), 14);
    if (won || over) this.speaker.play(won ? 'win' : 'loss');
    else if (passesBest) this.speaker.play('best');
    else if (milestone) this.speaker.play('milestone', raise(milestone));
    else if (gained) this.speaker.play('merge', raise(gained));
    else if (changed) this.speaker.play('slide');
  }
}

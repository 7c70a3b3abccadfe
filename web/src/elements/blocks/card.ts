// The card beside a game that is not running: how to start, the pause, or the summary.

import { button, h, setChildren, setText } from '../../base/dom.js';
import type { Action, BlocksFacts, BlocksGame, Options } from '../../base/engine.js';
import { formatResult } from '../../base/format.js';
import type { PhraseKey, Words } from '../../base/words.js';
import { controlLists, termList } from './control-lists.js';
import { summaryFigures } from './figures.js';
import type { BlocksCommand } from './pads.js';

const TAUGHT: Action[] = [
  'turn-right',
  'turn-left',
  'turn-half',
  'soft-drop',
  'hard-drop',
  'hold',
  'undo',
  'hint',
  'pause',
  'restart',
];
/** Before the first piece, no more than it takes to play. */
const FIRST_TAUGHT: Action[] = ['turn-right', 'soft-drop', 'hard-drop', 'hold', 'pause'];
const ENDINGS: Record<string, PhraseKey> = { finished: 'finished', 'time-up': 'timeUp', won: 'youWon' };
const MAIN_BUTTON = { ready: 'start', playing: 'pause', paused: 'resume', over: 'playAgain' } as const;

export class Card {
  readonly #top = h('div', { class: 'top' });
  readonly #details = h('div', { class: 'details' });
  readonly #main: HTMLButtonElement;
  readonly #restart: HTMLButtonElement;
  readonly node: HTMLElement;
  readonly #words: Words;
  readonly #returnFocus: () => void;
  #content = '';

  constructor(words: Words, send: (command: BlocksCommand) => () => void, returnFocus: () => void) {
    this.#words = words;
    this.#returnFocus = returnFocus;
    this.#main = button({ class: 'primary' }, send('confirm'));
    this.#restart = button({}, send('restart'), words.node('restart'));
    const actions = h('div', { class: 'actions' }, this.#main, this.#restart, h('slot', { name: 'actions' }));
    const content = [this.#top, h('slot', { name: 'result' }), actions, this.#details];
    this.node = h('div', { class: 'card sheet', part: 'card', hidden: true }, ...content);
  }

  /** With no `facts`, there is no card. */
  show(game: BlocksGame, facts: BlocksFacts | undefined, options: Options): void {
    if (!facts || facts.status === 'playing') {
      if (this.node.hidden) return;
      if (this.node.matches(':focus-within')) this.#returnFocus();
      this.node.hidden = true;
      return;
    }
    const { status } = facts;
    const top = this.#heading(game, facts);
    const details = status === 'over' ? [this.#summary(facts)] : this.#help(facts, options);
    // A screen reader keeps its place only if the nodes stay.
    const content = [...top, ...details].map((node) => (node ? node.textContent : '')).join();
    if (content !== this.#content) {
      this.#content = content;
      setChildren(this.#top, ...top);
      setChildren(this.#details, ...details);
    }
    setText(this.#main, this.#words.get(MAIN_BUTTON[status]));
    this.#restart.hidden = status !== 'paused';
    if (this.node.hidden || status !== 'over') this.node.classList.toggle('rising', status === 'over');
    this.node.hidden = false;
  }

  #heading(game: BlocksGame, facts: BlocksFacts): (HTMLElement | false)[] {
    const words = this.#words;
    const { status, timed } = facts;
    const { name, aim } = game.describeMode();
    const { best } = game;
    const note = (text: string): HTMLElement => h('p', { class: 'note' }, text);
    const title = (text: string): HTMLElement => h('strong', { role: 'heading', 'aria-level': 2 }, text);
    const bestSoFar =
      best > 0 &&
      h('p', { class: 'note best-so-far' }, words.get('bestSoFar', { best: formatResult(timed, best) }));
    if (status === 'ready')
      return [
        title(name),
        bestSoFar,
        note(facts.mode === 'versus' ? `${aim} ${words.get('garbageHelp')}` : aim),
      ];
    if (status === 'paused') return [title(words.get('paused')), h('p', { class: 'note best-so-far' }, name)];
    const result = facts.standing;
    const ending = words.get(ENDINGS[facts.result ?? ''] ?? (facts.hasRival ? 'rivalWon' : 'over'));
    if (result === 0) return [note(name), title(ending), bestSoFar];
    const badge =
      result === best &&
      h('p', { class: 'badge gold' }, words.get(facts.assisted ? 'assistedBest' : 'yourBest'));
    return [note(`${name} · ${ending}`), title(formatResult(timed, result)), badge || bestSoFar];
  }

  #summary(facts: BlocksFacts): HTMLElement {
    const words = this.#words;
    const figures = termList(
      'summary',
      summaryFigures(facts).map(([label, value]) => [words.get(label), value]),
    );
    return h('details', {}, h('summary', {}, words.get('details')), figures);
  }

  #help({ status, offered }: BlocksFacts, options: Options): HTMLElement[] {
    const keys = (status === 'ready' ? FIRST_TAUGHT : TAUGHT).filter((action) => offered.includes(action));
    return controlLists(keys, options, this.#words);
  }
}

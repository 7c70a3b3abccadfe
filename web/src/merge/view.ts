// Everything inside <tilefall-2048>. It shows what it is given and reports what is pressed.
import type { MergeOutcome, MergeSession } from '../engine.js';
import { Announcer } from '../shell/announcer.js';
import { button, h, setAttribute, setText } from '../shell/dom.js';
import { iconButton, REDO, UNDO } from '../shell/icons.js';
import { Notices } from '../shell/notices.js';
import { Stat } from '../shell/stat.js';
import { TEXT } from '../text.js';
import { Board } from './board.js';
import { Cues } from './cues.js';
import { Verdict } from './verdict.js';

export interface Status {
  best: number;
  unsaved: boolean;
  /** Starting again deals the same tiles. */
  seeded: boolean;
}

export class MergeView {
  readonly node = h('div', { class: 'game merge' });
  readonly board = new Board(this.node);
  readonly notices = new Notices(() => this.focus());
  readonly announcer = new Announcer();
  readonly verdict: Verdict;
  readonly cues: Cues;
  readonly #score = new Stat('score', TEXT.score);
  readonly #best = new Stat('best', TEXT.best);
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #restart: HTMLButtonElement;
  readonly #unsaved: HTMLButtonElement;
  /** Takes the keys. The table lies outside it, as screen readers do not browse inside an application. */
  readonly #keys = h('div', {
    class: 'keys',
    tabindex: 0,
    role: 'application',
    'aria-label': TEXT.mergeBoard,
    'aria-describedby': 'keys-help',
  });

  constructor(send: (command: string) => void, exportGame: () => void) {
    const restart = (): void => {
      send('new');
      this.focus();
    };
    this.verdict = new Verdict(restart, () => this.focus());
    this.cues = new Cues(this.board.node, this.#score.node);
    this.#undo = iconButton(UNDO, TEXT.undo, () => send('undo'));
    this.#redo = iconButton(REDO, TEXT.redo, () => send('redo'));
    this.#restart = button({}, restart, TEXT.newGame);
    this.#unsaved = button({ class: 'warning', hidden: true, title: TEXT.export }, exportGame, TEXT.notSaved);
    this.#keys.addEventListener('blur', () => this.#keys.classList.remove('quiet'));

    // A screen reader on a phone keeps swipes for itself, so it gets buttons.
    const moves = { left: TEXT.moveLeft, up: TEXT.moveUp, right: TEXT.moveRight, down: TEXT.moveDown };
    const moveButtons = Object.entries(moves).map(([direction, label]) =>
      button({ class: 'unseen', tabindex: -1 }, () => send(direction), label),
    );
    const byPointer = (fine: string, coarse: string): Node[] => [
      h('span', { class: 'fine' }, fine),
      h('span', { class: 'coarse' }, coarse),
    ];
    this.board.node.prepend(this.#keys);
    this.board.node.append(
      h('div', { class: 'invite', 'aria-hidden': 'true' }, ...byPointer(TEXT.clickToPlay, TEXT.tapToPlay)),
    );

    this.node.append(
      h(
        'div',
        { class: 'layout' },
        h(
          'div',
          { class: 'head' },
          h('slot', { name: 'title' }, h('span', { class: 'title' }, TEXT.mergeName)),
          this.#score.node,
          this.#best.node,
        ),
        h(
          'div',
          { class: 'tools', part: 'tools' },
          h('slot', { name: 'tools' }),
          this.#unsaved,
          h('span', { class: 'spacer' }),
          this.#undo,
          this.#redo,
          this.#restart,
        ),
        this.board.node,
        h(
          'div',
          { class: 'foot' },
          ...moveButtons,
          h(
            'p',
            { class: 'help', part: 'help' },
            ...byPointer(TEXT.mergeHelpKeys, TEXT.mergeHelpTouch),
            ' ',
            h('span', {}, TEXT.mergeHelpGoal),
          ),
          h('div', { class: 'messages' }, this.verdict.node, this.notices.node),
        ),
      ),
      h('span', { id: 'keys-help', hidden: true }, TEXT.mergeKeys),
      this.announcer.node,
    );
  }

  /** The focus ring is for those who arrive by Tab; around a game in play it would only distract. */
  focus(options?: FocusOptions): void {
    this.#keys.focus({ preventScroll: true, ...options });
    this.#keys.classList.toggle('quiet', this.#keys.matches(':focus'));
  }

  show(session: MergeSession, { best, unsaved, seeded }: Status): void {
    const { score, moves, won, over } = session;
    this.board.show(session);
    this.#score.show(score);
    this.#best.show(best, session.assisted ? TEXT.assistedBest : TEXT.best);
    setAttribute(this.#undo, 'aria-disabled', moves === 0);
    setAttribute(this.#redo, 'aria-disabled', moves === session.length);
    setText(this.#restart, seeded ? TEXT.restart : TEXT.newGame);
    this.#unsaved.toggleAttribute('hidden', !unsaved);
    this.node.classList.toggle('over', over);
    this.verdict.update({ won, over, score });
  }

  react({ changed, gained, won, over, blocked, speech }: MergeOutcome): void {
    this.announcer.say(speech);
    if (changed) this.verdict.played(won, over);
    if (gained) this.cues.gain(gained);
    if (blocked) this.cues.blocked(blocked);
    if (won || over) this.cues.headline(won ? TEXT.won : TEXT.over);
  }
}

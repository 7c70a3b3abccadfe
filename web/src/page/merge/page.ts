// 2048 on the page.
import { MergeDeal, MergeSession } from '../../engine.js';
import { Board } from '../../merge/board.js';
import { Tilefall2048 } from '../../merge/element.js';
import { commandFor } from '../../merge/input.js';
import { aimsAt, button, type Child, FIELDS, h } from '../../shell/dom.js';
import { iconButton, PENCIL } from '../../shell/icons.js';
import { freshSeed } from '../../shell/system.js';
import { Words } from '../../shell/words.js';
import { fill, formatNumber } from '../../text.js';
import type { Fields } from '../fields.js';
import { GamePage } from '../game-page.js';
import type { Preferences } from '../preferences.js';
import type { Timeline } from '../viewer.js';
import { openBoardEntry } from './board-dialog.js';
import { reviewMerge } from './review.js';
import { mergeSettings } from './settings.js';
import { summarise } from './summary.js';

const MOVE_MS = 280;

export class MergePage extends GamePage<MergeSession, MergeDeal> {
  readonly name = '2048';
  readonly summarise = summarise;
  readonly #enter = iconButton(PENCIL, 'Enter a board', () =>
    openBoardEntry(this, this.preferences.settings),
  );

  readonly #review = button({ slot: 'verdict' }, () => this.review(), 'Review');

  constructor(preferences: Preferences) {
    super(new Tilefall2048(), preferences);
    document.body.addEventListener('keydown', (event) => {
      if (this.element.isConnected && !aimsAt(event, FIELDS) && commandFor(event) === 'review') this.review();
    });
  }

  read(text: string): MergeSession {
    return MergeSession.read(text, this.preferences.settings);
  }

  readLink(query: string): MergeDeal {
    return MergeDeal.fromLink(query);
  }

  /** A new game from a board in any form. Throws if the text is none. */
  readBoard(text: string): MergeSession {
    const deal = new MergeDeal();
    try {
      deal.set('four-chance', this.preferences.settings.get('four-chance'));
      deal.set('board', text);
      return deal.start(freshSeed(), this.preferences.settings);
    } finally {
      deal.free();
    }
  }

  timeline(session: MergeSession): Timeline {
    const node = h('div', { class: 'merge' });
    const board = new Board(node, new Words());
    const { length } = session;
    node.append(h('div', { class: 'layout' }, board.node));
    const show = (moves: number): string => {
      session.seek(moves, performance.now());
      board.show(session);
      return fill('Move {moves} of {length} · {score} points', { moves, length, score: session.score });
    };
    const attach = (signal: AbortSignal): void => board.attach(signal);
    return {
      node,
      unit: 'move',
      length,
      start: session.moves,
      step: 1,
      perSecond: 1000 / MOVE_MS,
      show,
      attach,
    };
  }

  override review(text = this.keeper.session.saveText()): void {
    this.stopAutoplay();
    reviewMerge(this, text, this.preferences.settings);
  }

  holdsBest(session: MergeSession): boolean {
    return session.score > 0 && session.score >= session.best(this.keeper.records);
  }

  challenge(): { target: number; text: string } {
    const { score, assisted } = this.keeper.session;
    const target = assisted ? 0 : score;
    const beat = target > 0 ? ` Your ${formatNumber(target)} points are the score to beat.` : '';
    return { target, text: `This link starts the same game, with the same tiles for the same moves.${beat}` };
  }

  settings(fields: Fields): ReturnType<typeof mergeSettings> {
    return mergeSettings(fields, () => this.go());
  }

  protected override tools(): Child[] {
    this.#enter.slot = 'tools';
    return [this.#enter, this.#review];
  }

  protected ownDeal(): MergeDeal {
    const deal = new MergeDeal();
    for (const name of ['size', 'four-chance']) deal.set(name, this.preferences.settings.get(name));
    return deal;
  }

  protected adopt({ rows, columns, fourChance }: MergeSession): void {
    this.preferences.change({ size: `${rows}x${columns}`, 'four-chance': fourChance });
  }

  protected isRace(): boolean {
    return false;
  }
}

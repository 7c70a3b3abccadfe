// Passes commands to the engine, then saves, shows and reports what came of them.
import { type MergeDeal, MergeSession, type Settings } from '../engine.js';
import type { Host } from '../shell/mount.js';
import { freshSeed } from '../shell/system.js';
import { Keeper, PUT_ASIDE } from '../storage/keeper.js';
import type { Store } from '../storage/store.js';
import type { Drag } from './input.js';
import type { MergeView } from './view.js';

export interface MergeState {
  /** Rows of tile values from the top, with 0 for an empty cell. */
  board: number[][];
  score: number;
  /** The best score among games of this size and odds; assisted games have their own. */
  best: number;
  moves: number;
  won: boolean;
  over: boolean;
  /** Whether undo or a hint was used, or the game began from a given board. */
  assisted: boolean;
}

/** The way back to the last game stays on offer for this many moves, as keys may still be coming. */
const OFFER_MOVES = 12;

export class MergeController {
  readonly keeper: Keeper<MergeSession>;
  readonly #view: MergeView;
  readonly #settings: Settings;
  readonly #host: Host;
  #deal: MergeDeal;
  #movesSinceSwitch = 0;

  constructor(view: MergeView, host: Host, store: Store, settings: Settings, deal: MergeDeal) {
    this.#view = view;
    this.#host = host;
    this.#settings = settings;
    this.#deal = deal;
    this.keeper = new Keeper(store, {
      kind: '2048',
      read: (text) => MergeSession.read(text, settings),
      replaced: (fresh) => this.#replaced(fresh),
      worth: (session) => (session.length > 0 ? 'offering' : 'nothing'),
      view,
      fail: (notice) => host.fail(notice),
    });
  }

  get state(): MergeState {
    const { session, records } = this.keeper;
    const { rows, columns, score, moves, won, over, assisted } = session;
    const values = [...session.values()];
    const board = Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns));
    return { board, score, best: session.best(records), moves, won, over, assisted };
  }

  /** Resumes the game that was last played with this deal, or starts one. */
  enter(deal = this.#deal): void {
    if (deal !== this.#deal) this.#deal.free();
    this.#deal = deal;
    this.keeper.enter(deal.query, () => this.#start());
  }

  /** Carries out one of the engine's commands, and says whether the game changed. */
  send(command: string): boolean {
    if (command === 'new') {
      this.keeper.switchTo(this.#start());
      this.#view.announcer.say(this.#view.words.get('started'));
      return true;
    }
    // The player was looking at an old board, so the input is not played on the new one.
    if (this.keeper.catchUp()) {
      this.#view.notices.show({ topic: PUT_ASIDE, text: this.#view.words.get('caughtUp') });
      return false;
    }
    const outcome = this.keeper.session.apply(command, performance.now());
    if (outcome.changed) this.keeper.save();
    if (outcome.changed && ++this.#movesSinceSwitch >= OFFER_MOVES) this.#view.notices.clear(PUT_ASIDE);
    this.#view.react(outcome);
    this.show();
    // A listener may move again, so each event carries the state as this move left it.
    const { state } = this;
    if (outcome.changed) this.#host.emit('change', state);
    if (outcome.won) this.#host.emit('win', state);
    if (outcome.over) this.#host.emit('over', state);
    return outcome.changed;
  }

  drag({ dx, dy, milliseconds }: Drag): void {
    const verdict = this.#settings.judgeSwipe(dx, dy, milliseconds);
    if (verdict === 'diagonal') this.#view.cues.remark(this.#view.words.get('tooDiagonal'));
    else if (verdict !== 'short') this.send(verdict);
  }

  restyle(): void {
    this.keeper.session.setLook(this.#settings);
    this.show();
  }

  show(): void {
    const { session, records, shelf } = this.keeper;
    this.#view.cues.still = this.#settings.still;
    const unsaved = shelf.store.trouble !== undefined;
    this.#view.show(session, { best: session.best(records), unsaved, seeded: this.#deal.seeded });
  }

  #start(): MergeSession {
    return this.#deal.start(freshSeed(), this.#settings);
  }

  #replaced(fresh: boolean): void {
    if (fresh) this.keeper.session.deal(performance.now());
    this.#movesSinceSwitch = 0;
    this.#view.verdict.forget();
    this.#view.cues.clear();
    this.show();
    this.#host.emit('change', this.state);
  }
}

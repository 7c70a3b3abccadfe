// Passes commands and frames to the engine, then saves, shows and reports what came of them.
import type { MergeAdvice, MergeState } from '../../package/tilefall.js';
import { type MergeDeal, type MergeOutcome, MergeSession } from '../engine.js';
import type { CoachLoader } from '../shell/coach.js';
import { Controller, type Host } from '../shell/controller.js';
import { PUT_ASIDE } from '../storage/keeper.js';
import { DIRECTIONS } from './directions.js';
import type { Drag } from './input.js';
import type { MergeView } from './view.js';

/** The way back to the last game stays on offer for this many moves, as keys may still be coming. */
const OFFER_MOVES = 12;
const AUTOPLAY_SPEEDS = ['0.5', '1', '2', '4', '8', '16'];

export class MergeController extends Controller<MergeState, MergeSession, MergeDeal> {
  readonly #view: MergeView;
  #movesSinceSwitch = 0;
  /** Counts boards, so that an answer for an earlier one is dropped. */
  #boardNumber = 0;
  #consulting: Promise<void> | undefined;
  /** The last advice, if it came from the coach. */
  #coached: MergeAdvice | undefined;

  constructor(view: MergeView, host: Host) {
    super(view, host, {
      kind: '2048',
      read: (text) => MergeSession.read(text, host.settings),
      worth: (session) => (session.worthKeeping ? 'offering' : 'nothing'),
    });
    this.#view = view;
    view.board.beforePaint = (now) => this.#follow(this.keeper.session.tick(now));
  }

  get state(): MergeState {
    const { session, records } = this.keeper;
    const { rows, columns, score, moves, won, over, assisted } = session;
    const values = [...session.values()];
    const board = Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns));
    return { board, score, best: session.best(records), moves, won, over, assisted };
  }

  send(command: string): boolean {
    if (command === 'autoplay') return this.toggleSelfPlay();
    if (command === 'faster') return this.#nextSpeed();
    if (command === 'new') {
      this.dealAgain();
      if (!this.selfPlay.engaged) this.#view.announcer.say(this.#view.words.get('started'));
      return true;
    }
    // The player was looking at an old board, so the input is not played on the new one.
    if (this.keeper.catchUp()) {
      this.#view.notices.show({ topic: PUT_ASIDE, text: this.#view.words.get('caughtUp') });
      return false;
    }
    if (!/^(hint|read|look)/.test(command)) this.takeOver();
    const outcome = this.keeper.session.apply(command, performance.now());
    this.#view.board.wake();
    return this.#follow(outcome);
  }

  drag({ dx, dy, milliseconds }: Drag): void {
    const [verdict, direction] = this.host.settings.judgeSwipe(dx, dy, milliseconds).split(' ');
    if (verdict === 'diagonal') this.#view.cues.remark(this.#view.words.get('tooDiagonal'));
    if (direction) this.send(direction);
  }

  /** A long search runs a slice at a time, with or without frames. */
  async suggest(): Promise<MergeAdvice> {
    this.send('hint');
    for (;;) {
      const [best = NaN, leaves, ...values] = this.keeper.session.advice();
      if (leaves !== undefined) {
        const named = DIRECTIONS.map((name, index) => [
          name,
          Number.isNaN(values[index]) ? null : values[index],
        ]);
        return (
          this.#coached ?? {
            best: DIRECTIONS[best] ?? null,
            values: Object.fromEntries(named),
            leaves,
            player: 'quick',
          }
        );
      }
      await (this.#consulting ?? new Promise((resolve) => setTimeout(resolve)));
      if (this.keeper.session.advice().length === 0) this.send('hint');
    }
  }

  override restyle(): void {
    this.#view.board.restyle();
    super.restyle();
  }

  sync(): void {
    const { session } = this.keeper;
    if (this.selfPlay.mode !== 'hero') session.handOver();
    session.setAutoplay(this.selfPlay.running, this.selfPlay.mode === 'hero');
    session.setCoached(this.coach !== undefined);
    this.show();
  }

  show(): void {
    const { session, records, shelf } = this.keeper;
    this.#view.show(session, {
      best: session.best(records),
      unsaved: shelf.store.trouble !== undefined,
      seeded: this.deal?.seeded ?? false,
      selfPlay: this.selfPlay,
      settings: this.host.settings,
    });
  }

  protected replaced(fresh: boolean): void {
    if (fresh) this.keeper.session.deal(performance.now());
    this.#movesSinceSwitch = 0;
    this.#boardNumber++;
    this.#view.verdict.forget();
    this.#view.cues.clear();
  }

  #nextSpeed(): boolean {
    const { settings } = this.host;
    const faster = AUTOPLAY_SPEEDS.find((speed) => Number(speed) > Number(settings.get('autoplay-speed')));
    settings.set('autoplay-speed', faster ?? '0.5');
    this.restyle();
    return false;
  }

  async #consult(load: CoachLoader): Promise<void> {
    const { advice, node, words } = this.#view;
    const number = this.#boardNumber;
    const question = {
      board: this.state.board,
      fourChance: this.keeper.session.fourChance,
      words: words.replaced,
    };
    try {
      const coach = await load();
      const hint = await coach.hint(question);
      const { session } = this.keeper;
      if (number !== this.#boardNumber || !session.waiting) return;
      const marks = new Float64Array(hint.marks.map((mark) => mark ?? NaN));
      advice.explain(coach.explain(hint, node.getRootNode() as ShadowRoot));
      this.#follow(session.offer(marks, hint.speech, performance.now()), hint.advice);
    } catch (error) {
      this.loseCoach(load, error);
    }
  }

  #follow(outcome: MergeOutcome | undefined, coached?: MergeAdvice): boolean {
    if (outcome?.changed) this.#boardNumber++;
    const load = this.host.coach();
    if (load && !this.#consulting && this.keeper.session.waiting) {
      this.#consulting = this.#consult(load).then(() => {
        this.#consulting = undefined;
        this.#view.board.wake();
      });
      this.show();
    }
    if (!outcome) return false;
    if (outcome.advised) this.#coached = coached;
    if (outcome.advised && !coached) this.#view.advice.explain();
    if (outcome.restart) return this.send('new');
    const { changed, advised, won, over } = outcome;
    const forShow = this.keeper.showsOnly;
    if (changed || advised) this.keeper.save();
    if (changed && ++this.#movesSinceSwitch >= OFFER_MOVES) this.#view.notices.clear(PUT_ASIDE);
    if (!forShow) this.#view.react(outcome);
    this.show();
    // A listener may move again, so each event carries the state as this move left it.
    const { state } = this;
    if (changed) this.host.emit('change', state);
    if (won && !forShow) this.host.emit('win', state);
    if (over && !forShow) this.host.emit('over', state);
    return changed;
  }
}

// Passes inputs and frames to the engine, then saves, shows and reports what came of them.
import {
  type BlocksDeal,
  type BlocksFacts,
  type BlocksOutcome,
  BlocksSession,
  type Settings,
} from '../engine.js';
import type { Host } from '../shell/mount.js';
import { freshSeed } from '../shell/system.js';
import { Keeper, PUT_ASIDE, type Worth } from '../storage/keeper.js';
import type { Store } from '../storage/store.js';
import type { BlocksAdvice, BlocksState } from './types.js';
import type { BlocksView } from './view.js';

/** Racers restart again and again. An unfinished game is kept only once it has come this far. */
const KEEP_PIECES = 10;
const KEEP_MS = 20_000;
/** The way back to the last game stays on offer for this many pieces. */
const OFFER_PIECES = 4;

function worth({ status, pieces, time, race }: BlocksFacts): Worth {
  if (status === 'over') return 'keeping';
  if (pieces < KEEP_PIECES && time < KEEP_MS) return 'nothing';
  return race ? 'keeping' : 'offering';
}

export class BlocksController {
  readonly keeper: Keeper<BlocksSession>;
  readonly #view: BlocksView;
  readonly #settings: Settings;
  readonly #host: Host;
  #deal: BlocksDeal;
  #facts: BlocksFacts | undefined;
  #locksSinceSwitch = 0;

  constructor(view: BlocksView, host: Host, store: Store, settings: Settings, deal: BlocksDeal) {
    this.#view = view;
    this.#host = host;
    this.#settings = settings;
    this.#deal = deal;
    this.keeper = new Keeper(store, {
      kind: 'blocks',
      read: (text) => BlocksSession.read(text, settings),
      worth: (session) => worth(session.facts()),
      replaced: () => this.#replaced(),
      view,
      fail: (notice) => host.fail(notice),
    });
    view.restyle(settings);
    view.board.beforePaint = (began) => this.#frame(began);
  }

  get playing(): boolean {
    return this.#facts?.status === 'playing';
  }

  get state(): BlocksState {
    const { session, records } = this.keeper;
    return publicState(session.facts(), session.best(records));
  }

  /** Resumes the game that was last played with this deal, or starts one. */
  enter(deal = this.#deal): void {
    if (this.playing) this.send('stop');
    if (deal !== this.#deal) this.#deal.free();
    this.#deal = deal;
    this.keeper.enter(deal.query, () => this.#start());
  }

  /** Carries out `new`, `deal`, or one of the engine's commands, and says whether the game changed. */
  send(command: string, time = performance.now()): boolean {
    if (command === 'new' || command === 'deal') {
      const runs = command === 'new' && this.#facts?.status !== 'ready';
      this.keeper.switchTo(this.#start());
      if (runs) this.send('start');
      return true;
    }
    return this.act((session) => session.apply(command, time));
  }

  /** Gives the session to `input`, and follows up what it did. */
  act(input: (session: BlocksSession) => BlocksOutcome | undefined): boolean {
    if (!this.playing) this.keeper.catchUp();
    const outcome = input(this.keeper.session);
    // In Zen even a key that moves nothing yet may start to repeat.
    this.#view.board.wake();
    if (outcome) this.#follow(outcome);
    return outcome?.changed ?? false;
  }

  suggest(): BlocksAdvice | null {
    const advice = this.keeper.session.suggest();
    if (!advice) return null;
    this.keeper.changed(true);
    this.show();
    return advice as BlocksAdvice;
  }

  restyle(): void {
    this.keeper.session.setOptions(this.#settings);
    this.#view.restyle(this.#settings);
    this.show();
  }

  show(): BlocksState {
    const { session, records, shelf } = this.keeper;
    const [facts, best] = [session.facts(), session.best(records)];
    this.#facts = facts;
    this.#view.show(session, {
      facts,
      best,
      unsaved: shelf.store.trouble !== undefined,
      settings: this.#settings,
    });
    return publicState(facts, best);
  }

  #frame(began: number): void {
    if (!this.playing) return;
    const outcome = this.keeper.session.tick(began);
    if (outcome) this.#follow(outcome);
    else this.#view.showFigures(this.keeper.session.time);
  }

  #follow(outcome: BlocksOutcome): void {
    if (outcome.restart) this.send('new');
    this.#view.react(outcome);
    if (!outcome.changed) return;
    this.keeper.changed(outcome.save);
    if (outcome.save && ++this.#locksSinceSwitch >= OFFER_PIECES) this.#view.notices.clear(PUT_ASIDE);
    const state = this.show();
    // Once the clock has stopped, no frame is waiting, and the page may be about to close.
    if (!this.playing) this.keeper.flush();
    this.#host.emit('change', state);
    if (outcome.ended && state.won) this.#host.emit('win', state);
    if (outcome.ended) this.#host.emit('over', state);
  }

  #start(): BlocksSession {
    return this.#deal.start(freshSeed(), this.#settings);
  }

  #replaced(): void {
    this.#locksSinceSwitch = 0;
    this.#host.emit('change', this.show());
  }
}

function publicState(facts: BlocksFacts, best: number): BlocksState {
  const {
    status,
    rules,
    mode,
    field,
    piece,
    queue,
    hold,
    score,
    lines,
    level,
    pieces,
    time,
    result,
    won,
    assisted,
  } = facts;
  // Listeners get copies, so that nothing they do can change what is painted.
  const copies = { field: [...field], queue: [...queue] };
  return {
    status,
    rules,
    mode,
    ...copies,
    piece,
    hold,
    score,
    lines,
    level,
    pieces,
    time,
    best,
    result,
    won,
    assisted,
  };
}

// Passes inputs and frames to the engine, then saves, shows and reports what came of them.
import type { BlocksAdvice, BlocksState } from '../../package/tilefall.js';
import { type BlocksDeal, type BlocksFacts, type BlocksOutcome, BlocksSession } from '../engine.js';
import { Controller, type Host } from '../shell/controller.js';
import { PUT_ASIDE, type Worth } from '../storage/keeper.js';
import type { BlocksView } from './view.js';

/** The way back to the last game stays on offer for this many pieces. */
const OFFER_PIECES = 4;

function worth({ status, race, worthKeeping }: BlocksFacts): Worth {
  if (!worthKeeping) return 'nothing';
  return race || status === 'over' ? 'keeping' : 'offering';
}

export class BlocksController extends Controller<BlocksState, BlocksSession, BlocksDeal> {
  readonly #view: BlocksView;
  /** The left and right keys that are down, so that one held through a start or restart counts. */
  readonly #down = new Map<string, string>();
  #facts: BlocksFacts | undefined;
  #locksSinceSwitch = 0;
  /** The coach has one question at a time. */
  #consulting: Promise<void> | undefined;

  constructor(view: BlocksView, host: Host) {
    super(view, host, {
      kind: 'blocks',
      read: (text) => BlocksSession.read(text, host.settings),
      worth: (session) => worth(session.facts()),
    });
    this.#view = view;
    view.restyle(host.settings);
    view.board.beforePaint = (began) => this.#frame(began);
  }

  get playing(): boolean {
    return this.#facts?.status === 'playing';
  }

  get state(): BlocksState {
    const { session, records } = this.keeper;
    return publicState(session.facts(), session.best(records));
  }

  override enter(deal: BlocksDeal): void {
    this.stop();
    super.enter(deal);
  }

  /** Also takes `deal`, which is `new` without starting the clock. */
  send(command: string, time = performance.now()): boolean {
    const { selfPlay } = this;
    if (command === 'new' || command === 'deal') {
      const runs = command === 'new' && this.#facts?.status !== 'ready';
      this.dealAgain();
      if (runs && !selfPlay.engaged) this.send('start');
      return true;
    }
    if (command === 'autoplay') return this.#switchAutoplay();
    if (selfPlay.engaged && ['pause', 'start', 'stop'].includes(command)) {
      const stays = command === (selfPlay.paused ? 'stop' : 'start');
      return stays ? false : this.toggleSelfPlay();
    }
    return this.#act((session) => session.apply(command, time));
  }

  /** A key or button goes down. */
  press(action: string, source: string, time: number): void {
    if (action === 'autoplay' || (action === 'pause' && this.selfPlay.engaged)) this.send(action);
    else this.input((session) => session.press(action, source, time));
    if (action === 'left' || action === 'right') this.#down.set(source, action);
  }

  release(source: string, time: number): void {
    this.#down.delete(source);
    if (this.playing) this.#act((session) => session.release(source, time));
  }

  /** Something that the player does to the piece. */
  input(input: (session: BlocksSession) => BlocksOutcome | undefined): void {
    this.takeOver();
    this.#act(input);
  }

  /** Stops the clock, whoever is playing, and forgets the keys, whose release may never come. */
  stop(): void {
    this.#down.clear();
    if (this.playing) this.#act((session) => session.apply('stop', performance.now()));
    this.keeper.flush();
  }

  /** `null` if the piece is gone before the answer comes. */
  async suggest(): Promise<BlocksAdvice | null> {
    this.#act((session) => session.askHint());
    while (this.#consulting && this.keeper.session.waiting) await this.#consulting;
    return (this.keeper.session.advice() as BlocksAdvice | undefined) ?? null;
  }

  override restyle(): void {
    const wasEngaged = this.selfPlay.engaged;
    this.#view.restyle(this.host.settings);
    super.restyle();
    if (wasEngaged && !this.selfPlay.engaged) this.stop();
  }

  override takeOver(): void {
    if (!this.selfPlay.engaged) return;
    super.takeOver();
    this.#view.focus();
    this.send('start');
  }

  sync(): void {
    const { engaged, running, mode } = this.selfPlay;
    this.keeper.session.setAutoplay(engaged, mode === 'hero');
    this.keeper.session.setCoached(mode !== 'hero' && this.coach !== undefined);
    this.show();
    if (engaged) this.#act((session) => session.apply(running ? 'start' : 'stop', performance.now()));
  }

  show(): BlocksState {
    const { session, records, shelf } = this.keeper;
    const [facts, best] = [session.facts(), session.best(records)];
    const { selfPlay, host } = this;
    this.#facts = facts;
    this.#view.show(session, {
      facts,
      best,
      selfPlay,
      unsaved: shelf.store.trouble !== undefined,
      settings: host.settings,
    });
    return publicState(facts, best);
  }

  protected replaced(): void {
    this.#locksSinceSwitch = 0;
  }

  #act(input: (session: BlocksSession) => BlocksOutcome | undefined): boolean {
    const wasPlaying = this.playing;
    if (!wasPlaying) this.keeper.catchUp();
    const outcome = input(this.keeper.session);
    // In Zen even a key that moves nothing yet may start to repeat.
    this.#view.board.wake();
    if (outcome) this.#follow(outcome);
    this.#consult();
    if (this.playing && !wasPlaying && !outcome?.restart && !this.selfPlay.engaged) {
      for (const [source, action] of this.#down) this.press(action, source, performance.now());
    }
    return outcome?.changed ?? false;
  }

  #frame(began: number): void {
    if (!this.playing) return;
    const outcome = this.keeper.session.tick(began);
    if (outcome) this.#follow(outcome);
    else this.#view.showFigures(this.keeper.session.time);
    this.#consult();
  }

  #switchAutoplay(): boolean {
    if (!this.selfPlay.engaged) return this.toggleSelfPlay();
    this.takeOver();
    return false;
  }

  #consult(): void {
    const load = this.coach;
    const { session } = this.keeper;
    const question = load && !this.#consulting && session.question();
    if (!question) return;
    this.#consulting = load()
      .then((coach) => coach.place(question))
      .catch((error) => this.loseCoach(load, error))
      .then((answer) => {
        this.#consulting = undefined;
        // A session that has been replaced is freed, and its successor has asked nothing yet.
        this.#act((now) => (now === session ? now.offer(new Uint8Array(answer ?? [])) : undefined));
      });
  }

  #follow(outcome: BlocksOutcome): void {
    if (outcome.restart) {
      this.send('new');
      return;
    }
    this.#view.react(outcome, this.selfPlay);
    if (!outcome.changed) return;
    this.keeper.changed(outcome.save);
    if (outcome.save && ++this.#locksSinceSwitch >= OFFER_PIECES) this.#view.notices.clear(PUT_ASIDE);
    let state = this.show();
    // Once the clock has stopped, no frame is waiting, and the page may be about to close.
    if (!this.playing) {
      this.keeper.flush();
      state = this.show();
    }
    this.host.emit('change', state);
    if (outcome.ended && state.won) this.host.emit('win', state);
    if (outcome.ended) this.host.emit('over', state);
  }
}

const PUBLIC = [
  'status',
  'rules',
  'mode',
  'piece',
  'hold',
  'score',
  'lines',
  'level',
  'pieces',
  'wasted',
  'sent',
  'received',
  'time',
  'result',
  'won',
  'assisted',
] as const;

/** Listeners get copies, so that nothing they do can change what is painted. */
function publicState(facts: BlocksFacts, best: number): BlocksState {
  const shared = Object.fromEntries(PUBLIC.map((name) => [name, facts[name]])) as Pick<
    BlocksFacts,
    (typeof PUBLIC)[number]
  >;
  return { ...shared, field: [...facts.field], queue: [...facts.queue], best, over: facts.status === 'over' };
}

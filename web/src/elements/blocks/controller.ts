// Passes inputs and frames to the engine, then saves, shows and reports what came of them.
import type { BlocksAdvice, BlocksState } from '../../../package/tilefall.js';
import { type Action, type BlocksFacts, BlocksGame, type BlocksOutcome } from '../../base/engine.js';
import { Controller } from '../shared/controller.js';
import type { Host } from '../shared/host.js';
import { PUT_ASIDE, REMINDER } from '../shared/notices.js';
import type { BlocksCommand } from './pads.js';
import type { Ghost } from './rival.js';
import type { BlocksView } from './view.js';

/** The way back to the last game stays on offer for this many pieces. */
const OFFER_PIECES = 4;

export class BlocksController extends Controller<BlocksState, BlocksGame> {
  readonly #view: BlocksView;
  /** The left and right keys that are down, so that one held through a start or restart counts. */
  readonly #down = new Map<string, Action>();
  #facts: BlocksFacts | undefined;
  #locksSinceSwitch = 0;
  /** Counts games, so that an answer for an earlier one is dropped. */
  #gameNumber = 0;
  /** The coach has one question at a time. */
  #consulting: Promise<void> | undefined;

  constructor(view: BlocksView, host: Host, query: string) {
    super(new BlocksGame(host.profile, host.options, query), view, host);
    this.#view = view;
    view.restyle(host.options);
    view.board.beforePaint = (began) => this.#frame(began);
  }

  /** As they were last shown. */
  get facts(): BlocksFacts | undefined {
    return this.#facts;
  }

  get playing(): boolean {
    return this.#facts?.status === 'playing';
  }

  get state(): BlocksState {
    return publicState(this.game.facts(), this.game.best);
  }

  override enter(query?: string): void {
    if (query !== undefined) this.stop();
    super.enter(query);
  }

  /** The clock of the new game runs, unless the old one had not started either. */
  restart(): void {
    const runs = this.#facts?.status !== 'ready';
    this.startAgain();
    if (runs && !this.selfPlay.engaged) this.send('start');
  }

  /** Carries out a command, and says whether the game changed. */
  send(command: BlocksCommand, time = performance.now()): boolean {
    const { selfPlay, game } = this;
    if (command === 'autoplay') return this.#switchAutoplay();
    const resumes = command === 'start' || (command === 'confirm' && this.#facts?.status !== 'over');
    if (selfPlay.engaged && (resumes || command === 'pause' || command === 'stop')) {
      const stays = selfPlay.paused ? command === 'stop' : resumes;
      return stays ? false : this.toggleSelfPlay();
    }
    if (command === 'stop') return this.#act(() => game.pause(time));
    return this.#act(() =>
      command === 'start' || command === 'confirm' ? game[command](time) : game.tap(command, time),
    );
  }

  /** A key or button goes down. */
  press(action: Action, source: string, time: number): void {
    if (action === 'autoplay' || (action === 'pause' && this.selfPlay.engaged)) this.send(action);
    else this.input((game) => game.press(action, source, time));
    if (action === 'left' || action === 'right') this.#down.set(source, action);
  }

  release(source: string, time: number): void {
    this.#down.delete(source);
    if (this.playing) this.#act((game) => game.release(source, time));
  }

  /** Something that the player does to the piece. */
  input(input: (game: BlocksGame) => BlocksOutcome | undefined): void {
    this.takeOver();
    this.#act(input);
  }

  /** Shows a ghost beside the player, or none. */
  race(ghost: Ghost | undefined): void {
    this.#view.ghost = ghost;
    this.show();
  }

  /** Stops the clock, whoever is playing, and forgets the keys, whose release may never come. */
  stop(): void {
    this.#down.clear();
    if (this.playing) this.#act((game) => game.pause(performance.now()));
    this.saver.flush();
  }

  /** `null` if the piece is gone before the answer comes. */
  async suggest(): Promise<BlocksAdvice | null> {
    this.#act((game) => game.askHint());
    while (this.#consulting && this.game.waiting) await this.#consulting;
    return (this.game.advice() as BlocksAdvice | undefined) ?? null;
  }

  override restyle(): void {
    const wasEngaged = this.selfPlay.engaged;
    this.#view.restyle(this.host.options);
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
    this.game.setAutoplay(engaged, mode === 'hero');
    this.game.setCoached(mode !== 'hero' && this.coach !== undefined);
    this.show();
    if (engaged) this.#act((game) => game[running ? 'start' : 'pause'](performance.now()));
  }

  show(): BlocksState {
    this.#facts = this.game.facts();
    this.#view.show(this.game, this.#facts, this.selfPlay, this.host.options);
    return publicState(this.#facts, this.game.best);
  }

  protected replaced(): void {
    this.#locksSinceSwitch = 0;
    this.#gameNumber++;
    this.#view.board.clearCallouts();
  }

  #act(input: (game: BlocksGame) => BlocksOutcome | undefined): boolean {
    const wasPlaying = this.playing;
    if (!wasPlaying) this.saver.catchUp();
    const outcome = input(this.game);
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
    const outcome = this.game.tick(began);
    if (outcome) this.#follow(outcome);
    else this.#view.showFigures(this.game.time);
    this.#consult();
  }

  #switchAutoplay(): boolean {
    if (!this.selfPlay.engaged) return this.toggleSelfPlay();
    this.takeOver();
    return false;
  }

  #consult(): void {
    const load = this.coach;
    const number = this.#gameNumber;
    const question = load && !this.#consulting && this.game.query();
    if (!question) return;
    this.#consulting = load()
      .then((coach) => coach.place(question))
      .catch((error) => this.loseCoach(load, error))
      .then((spot) => {
        this.#consulting = undefined;
        const answer = spot && { spot, perfectIn: spot.perfectIn };
        this.#act((game) => (number === this.#gameNumber ? game.offer(answer) : undefined));
      });
  }

  #follow(outcome: BlocksOutcome): void {
    if (outcome.restart) {
      this.restart();
      return;
    }
    this.#view.react(outcome, this.selfPlay, this.game.isNewBest);
    if (!outcome.changed) return;
    this.saver.changed(outcome.save);
    if (outcome.save && this.playing && ++this.#locksSinceSwitch >= OFFER_PIECES)
      for (const topic of [PUT_ASIDE, REMINDER]) this.#view.notices.clear(topic);
    let state = this.show();
    // Once the clock has stopped, no frame is waiting, and the page may be about to close.
    if (!this.playing) {
      this.saver.flush();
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

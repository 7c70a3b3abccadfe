// What the controllers of both games do alike: dealing, restyling, and lending the board to the quick player.
import type { Settings } from '../engine.js';
import { Keeper, type Owner, type Session } from '../storage/keeper.js';
import type { Store } from '../storage/store.js';
import { causeOf } from '../text.js';
import type { CoachLoader } from './coach.js';
import type { Notice } from './notices.js';
import { SelfPlay } from './self-play.js';
import { freshSeed } from './system.js';
import type { View } from './view.js';

export interface Host {
  readonly store: Store;
  readonly settings: Settings;
  emit(name: 'change' | 'win' | 'over', detail: unknown): void;
  /** How to get the coach, if there is one. */
  coach(): CoachLoader | undefined;
  /** Raises `tilefall-error`, and shows the player nothing. */
  report(message: string): void;
  /** Shows a problem to the player, and raises `tilefall-error`. */
  fail(notice: Notice): void;
}

export interface Played extends Session {
  setOptions(settings: Settings): void;
}

export interface Deal<S> {
  readonly query: string;
  /** A result to beat, or 0. */
  readonly target: number;
  set(name: string, value: string): void;
  start(seed: number, settings: Settings): S;
  startHero(seed: number, settings: Settings): S;
  free(): void;
}

export abstract class Controller<State = unknown, S extends Played = Played, D extends Deal<S> = Deal<S>> {
  readonly keeper: Keeper<S>;
  readonly selfPlay = new SelfPlay();
  protected readonly host: Host;
  protected deal: D | undefined;
  /** It is not tried again until the next game. */
  #failedCoach: CoachLoader | undefined;

  constructor(view: View, host: Host, owner: Pick<Owner<S>, 'kind' | 'read' | 'worth'>) {
    this.host = host;
    this.selfPlay.read(host.settings);
    const replaced = (fresh: boolean): void => {
      if (this.selfPlay.mode === 'hero' && !this.keeper.showsOnly) this.selfPlay.mode = 'off';
      this.selfPlay.leaveGame();
      this.#failedCoach = undefined;
      this.replaced(fresh);
      this.sync();
      host.emit('change', this.state);
    };
    this.keeper = new Keeper(host.store, { ...owner, replaced, view, fail: (notice) => host.fail(notice) });
  }

  abstract get state(): State;
  /** Carries out a command, and says whether the game changed. */
  abstract send(command: string): boolean;
  abstract show(): void;
  /** Tells the session what `selfPlay` says, and shows it. */
  abstract sync(): void;
  /** The session is now another one. */
  protected abstract replaced(fresh: boolean): void;

  /** Resumes the game that was last played with this deal, or starts one. */
  enter(deal: D): void {
    const hero = this.selfPlay.mode === 'hero';
    this.deal?.free();
    this.deal = deal;
    this.keeper.enter(deal.query, () => deal.start(freshSeed(), this.host.settings));
    // A visitor who comes back to a stored game gets that, and not the hero.
    const { over } = this.state as { over?: boolean };
    if (hero && (over || !this.keeper.isWorthKeeping(this.keeper.session))) this.#dealHero();
  }

  restyle(): void {
    const changed = this.selfPlay.read(this.host.settings);
    this.keeper.session.setOptions(this.host.settings);
    if (changed && this.selfPlay.mode === 'hero') this.#dealHero();
    else if (changed) this.keeper.keep();
    this.sync();
  }

  /** Gives the board, as it stands, to the player. */
  takeOver(): void {
    if (!this.selfPlay.engaged) return;
    this.selfPlay.mode = 'off';
    this.keeper.keep();
    this.sync();
  }

  /** How to get the coach, if there is one that works. */
  protected get coach(): CoachLoader | undefined {
    const coach = this.host.coach();
    return coach === this.#failedCoach ? undefined : coach;
  }

  protected loseCoach(coach: CoachLoader, error: unknown): undefined {
    this.#failedCoach = coach;
    this.host.report(`The quick player stands in for the coach: ${causeOf(error)}.`);
    this.sync();
  }

  protected toggleSelfPlay(): boolean {
    this.selfPlay.toggle();
    this.sync();
    return false;
  }

  protected dealAgain(): void {
    if (this.selfPlay.mode === 'hero') this.#dealHero();
    else if (this.deal) this.keeper.switchTo(this.deal.start(freshSeed(), this.host.settings));
  }

  #dealHero(): void {
    this.selfPlay.mode = 'hero';
    if (this.deal) this.keeper.showOnly(this.deal.startHero(freshSeed(), this.host.settings));
  }
}

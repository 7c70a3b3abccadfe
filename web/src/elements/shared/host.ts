import type { BlocksGame, MergeGame, Options, Profile } from '../../base/engine.js';
import type { CoachLoader } from '../../coach/loader.js';
import type { Notice } from './notices.js';

/** The engine's game on the board, with its autosave. */
export type AnyGame = MergeGame | BlocksGame;

/** What a controller gets from its element. */
export interface Host {
  readonly profile: Profile;
  readonly options: Options;
  /** Opens the list in which games can be deleted. Only the page has one, and only it recalls archived games. */
  readonly freeSpace: (() => void) | undefined;
  emit(name: 'change' | 'win' | 'over', detail: unknown): void;
  /** How to get the coach, if there is one. */
  coach(): CoachLoader | undefined;
  /** Raises `tilefall-error`, and shows the player nothing. */
  report(message: string): void;
  /** Shows a problem to the player, and raises `tilefall-error`. */
  fail(notice: Notice): void;
}

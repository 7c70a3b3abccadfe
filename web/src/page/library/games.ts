import type { GameKind } from '../../base/engine.js';
import type { GamePage, Surroundings } from '../shared/game-page.js';

/** Both games, and which of them is on. */
export interface Games extends Surroundings {
  readonly current: GamePage;
  page(name: GameKind): GamePage;
  /** Opens the game that the address names again. */
  follow(): Promise<void>;
}

import type { Kind } from '../../base/engine.js';

/** A game that is played or looked through, as a board paints it. */
export interface Source {
  scene(now: number): Float32Array;
  rivalScene(): Float32Array;
  shapeOf(kind: Kind): Float32Array;
}

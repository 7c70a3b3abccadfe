// The public types of <tilefall-blocks>.

export interface BlocksPiece {
  /** One of I, O, T, S, Z, J and L. */
  kind: string;
  /** `[x, y]` from the bottom left. */
  cells: [number, number][];
}

export interface BlocksState {
  status: 'ready' | 'playing' | 'paused' | 'over';
  rules: string;
  mode: string;
  /** The shown rows of locked cells from the top: `.` for empty, `G` for garbage, or a piece's letter. */
  field: string[];
  /** `null` after the end, and in Classic's pause between pieces. */
  piece: BlocksPiece | null;
  queue: string[];
  hold: string | null;
  score: number;
  lines: number;
  level: number;
  /** How many have locked. */
  pieces: number;
  /** Milliseconds of play. */
  time: number;
  /** The best among games like this one: milliseconds in Sprint and Dig, else points; 0 if there is none. */
  best: number;
  /** Why it ended: `finished`, `time-up`, `block-out`, `lock-out` or `push-out`. */
  result: string | null;
  /** Whether it ended without topping out. */
  won: boolean;
  /** Whether undo or a hint was used, or the game began from a given position. */
  assisted: boolean;
}

export interface BlocksAdvice {
  /** The piece in play, where it should lock. */
  piece: BlocksPiece;
  /** The presses that take it there, after which it need only drop. */
  moves: ('left' | 'right' | 'soft-drop' | 'turn-left' | 'turn-right')[];
}

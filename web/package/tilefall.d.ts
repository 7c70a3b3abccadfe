// The public types. The elements' source is checked against them.

export type Direction = 'left' | 'up' | 'right' | 'down';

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

export interface MergeAdvice {
  /** `null` if no move is left. */
  best: Direction | null;
  /** Higher is better; a blocked direction is `null`. */
  values: Record<Direction, number | null>;
  /** How many boards were valued. */
  leaves: number;
  /** Who advised: `strong` or `quick`. */
  player: string;
  /** From the coach: whether values are an `outlook` or a `safety` from 0 to 1, `points` still to come, or `marks`. */
  measure?: string;
  /** From the coach: how many moves ahead it looked, at most. */
  depth?: number;
  /** From the coach: the chance that the game is over within five moves, with the safest play. */
  risks?: Record<Direction, number | null>;
  /** From the coach: one sentence that speaks for the best move. */
  reason?: string;
  /** From the coach: the tiles that `reason` is about, as cells counted row by row from 0. */
  cells?: number[];
}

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
  /** Key presses beyond the fewest that would have done. */
  wasted: number;
  /** Rows of attack sent to an opponent, and received from one. */
  sent: number;
  received: number;
  /** Milliseconds of play. */
  time: number;
  /** The best among games like this one: milliseconds in Sprint, Dig and Versus, else points; 0 if there is none. */
  best: number;
  /** Why it ended: `finished`, `time-up`, `won`, `block-out`, `lock-out` or `push-out`; or `stopped`, for an imported game. */
  result: string | null;
  over: boolean;
  /** Whether it ended without topping out. */
  won: boolean;
  /** Whether undo or a hint was used, or the game began from a given position. */
  assisted: boolean;
}

export interface BlocksAdvice {
  /** Who advised: `bot` or `quick`. */
  player: string;
  /** The piece in play, or the one that hold brings, where it should lock. */
  piece: BlocksPiece;
  /** The presses that take it there, after which it need only drop. Only the bot uses hold. */
  moves: ('hold' | 'left' | 'right' | 'soft-drop' | 'turn-left' | 'turn-right')[];
}

export interface GameEvents<State> {
  'tilefall-change': CustomEvent<State>;
  'tilefall-win': CustomEvent<State>;
  'tilefall-over': CustomEvent<State>;
  'tilefall-error': CustomEvent<{ message: string }>;
}

/** What both elements can do. */
export interface Game<State> {
  /** Resolves once the game can be played. Await it before calling a method. */
  readonly ready: Promise<void>;
  /** The game now, whatever is still moving; `null` until `ready`. */
  readonly state: State | null;
  /** Everything shown or said, by key. Assign the keys to replace; the others return to the game's own phrases. */
  text: Record<string, string>;
  /** Starts a new game. */
  restart(): void;
  /** The game so far, as text that `load` and `tilefall verify` read. */
  exportReplay(): string;
  /** Goes on from a replay or save. Bad text raises `tilefall-error`, changes nothing and gives `false`. */
  load(text: string): boolean;
}

export interface MergeGame extends Game<MergeState> {
  /** Slides the tiles, and says whether any moved. */
  move(direction: Direction): boolean;
  /** Takes a move back, and says whether there was one. */
  undo(): boolean;
  /** Plays an undone move again, and says whether there was one. */
  redo(): boolean;
  /** Shows and gives advice for the board. It counts as help. */
  suggest(): Promise<MergeAdvice>;
}

export interface BlocksGame extends Game<BlocksState> {
  /** Starts a game that is ready, or resumes one that is paused. */
  start(): void;
  /** Stops the clock and lets go of held keys. */
  pause(): void;
  /** Shows and gives a good place for the piece in play, or `null` if there is none. It counts as help. */
  suggest(): Promise<BlocksAdvice | null>;
}

interface Listening<State> {
  addEventListener<Name extends keyof GameEvents<State>>(
    name: Name,
    listener: (event: GameEvents<State>[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof GameEvents<State>>(
    name: Name,
    listener: (event: GameEvents<State>[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type Tilefall2048 = MergeGame & Listening<MergeState> & HTMLElement;
export type TilefallBlocks = BlocksGame & Listening<BlocksState> & HTMLElement;

type Switch = boolean | '' | 'on' | 'off';
type Amount = number | string;

export interface GameAttributes {
  seed?: Amount;
  'storage-key'?: string;
  /** The address of `tilefall-coach.js`. */
  'coach-src'?: string;
  theme?: 'auto' | 'light' | 'dark' | 'high-contrast' | 'classic';
  effects?: 'full' | 'calm' | 'off';
  speed?: Amount;
  sound?: Switch;
  vibration?: Switch;
  autoplay?: Switch | 'hero';
  'autoplay-speed'?: Amount;
}

export interface MergeAttributes extends GameAttributes {
  size?: Amount;
  'four-chance'?: Amount;
  board?: string;
  hint?: Switch;
  depth?: Amount;
  'hero-moves'?: Amount;
  'swipe-distance'?: Amount;
  'flick-distance'?: Amount;
  'flick-speed'?: Amount;
  'diagonal-margin'?: Amount;
}

export interface BlocksAttributes extends GameAttributes {
  rules?: 'modern' | 'classic' | 'custom';
  mode?:
    | 'marathon'
    | 'endless'
    | 'sprint'
    | 'sprint-20'
    | 'sprint-100'
    | 'sprint-1000'
    | 'ultra'
    | 'dig'
    | 'dig-10'
    | 'dig-18'
    | 'dig-100'
    | 'zen'
    | 'versus';
  level?: Amount;
  field?: string;
  gravity?: Amount;
  dealer?: 'bag' | 'uniform';
  pieces?: 'seven' | 'six';
  buttons?: Switch;
  das?: Amount;
  arr?: Amount;
  dcd?: Amount;
  'soft-drop'?: Amount;
}

declare global {
  interface HTMLElementTagNameMap {
    'tilefall-2048': Tilefall2048;
    'tilefall-blocks': TilefallBlocks;
  }
}

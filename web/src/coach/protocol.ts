// What passes between a game, tilefall-coach.js and its worker.
import type {
  Comparison,
  Hint,
  Position,
  PracticeAnswer,
  PracticeQuestion,
  PuzzleRequest,
  Query,
  ReadReplay,
  Review,
  Screenshot,
  SolveReport,
  SolveRequest,
  Spot,
} from '../../generated/coach.js';
import type { Speech } from '../base/words.js';

export type {
  BlocksReview,
  Comparison,
  Grade,
  Hint,
  LessonReport,
  MatchSide,
  MergeReview,
  Review,
  ReviewedMove,
  ReviewedPiece,
  Screenshot,
  SolveReport,
  SolveRequest,
} from '../../generated/coach.js';

export interface HintQuestion extends Position {
  /** The element's replaced text. */
  words: Record<string, string>;
  /** Whether a safety must be true as a number, which on a hard board takes far longer. */
  calibrated?: boolean;
}

export interface SolveQuestion extends SolveRequest {
  /** Its first page is the position. */
  fumen: string;
}

export interface ReplayQuestion {
  file: File;
  /** Of a match: the round and the player, from 1. */
  pick?: [number, number];
}

/** A picture that has not been decoded yet. */
export interface Picture {
  file: Blob;
  width: number;
  height: number;
}

/** A place for a piece, and the pieces that a perfect clear from there takes. */
export type Placing = Spot & { perfectIn?: number };

/** What tilefall-coach.js leaves under `Symbol.for('tilefall.coach')`. */
export interface Coach {
  hint(question: HintQuestion): Promise<Hint>;
  /** The figures of `hint`, for the inside of `root`. */
  explain(hint: Hint, root: ShadowRoot): HTMLElement;
  /** What would be said of each move. */
  compare(position: Position): Promise<Comparison>;
  puzzle(request: PuzzleRequest): Promise<Comparison>;
  /** For Blocks. */
  place(question: Query): Promise<Placing | undefined>;
  practice(question: PracticeQuestion): Promise<PracticeAnswer>;
  solve(
    question: SolveQuestion,
    progress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<SolveReport>;
  review(replay: string, progress: (share: number) => void, signal: AbortSignal): Promise<Review>;
  /** `undefined` if it is no other program's replay. */
  readReplay(question: ReplayQuestion): Promise<ReadReplay | undefined>;
  readScreenshot(picture: Picture): Promise<Screenshot>;
  /** A save of 2048 as a file of 2048verse. */
  writeVerse(save: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Whether to keep its worker between questions. A host may still serve a coach that lacks this. */
  stay?(stays: boolean): void;
  /** The language of its answers from now on. It may lack this too. */
  speak?(speech: Speech): void;
}

/** The wasm, and then each file of weights, gzipped and in base 64. */
export type Parts = [wasm: string, ...weights: string[]];

export type Question =
  | { parts: Parts; speech: Speech }
  | { speech: Speech }
  | { hint: HintQuestion }
  | { compare: Position }
  | { puzzle: PuzzleRequest }
  | { place: Query }
  | { practice: PracticeQuestion }
  | { solve: SolveQuestion }
  | { readReplay: ReplayQuestion }
  | { readScreenshot: Picture }
  | { writeVerse: string }
  | { review: string }
  | { cancel: true };

export type Request = { id: number } & Question;

export type Reply = { id: number } & (
  | { answer: unknown }
  | { progress: number }
  | { error: string; fatal?: boolean }
);

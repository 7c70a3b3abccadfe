// What passes between a game, tilefall-coach.js and its worker.
import type { BlocksPiece, MergeAdvice } from '../../package/tilefall.js';

export interface HintQuestion {
  board: number[][];
  fourChance: string;
  /** The element's replaced text. */
  words: Record<string, string>;
}

export interface Hint {
  advice: MergeAdvice;
  /** For the engine's bars. */
  marks: (number | null)[];
  speech: string;
  ratings: { value: string; risk: string; risky: boolean; speech: string }[];
}

export type Grade = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** A `Choice` is a direction in 2048, and a placed piece in Blocks. */
export interface ReviewedMove<Choice = string | BlocksPiece> {
  played: Choice;
  best: Choice;
  /** In Blocks, the better placement in a few words. */
  better?: string;
  grade: Grade;
  outlook: number;
  loss: number;
  text: string;
}

/** As `tilefall review --json` prints it. */
export interface Review {
  accuracy: number;
  story: string;
  grades: Record<Grade, number>;
  /** Of a lost game. */
  fall: { move: number } | null;
  /** Moves are numbered from 1. */
  moments: number[];
  moves: ReviewedMove[];
}

/** What tilefall-coach.js leaves under `Symbol.for('tilefall.coach')`. */
export interface Coach {
  hint(question: HintQuestion): Promise<Hint>;
  /** A panel that shows `hint`, for the inside of `root`. */
  explain(hint: Hint, root: ShadowRoot): HTMLElement;
  /** For Blocks. Only the engine reads the bytes, either way. */
  place(question: Uint8Array): Promise<number[]>;
  review(replay: string, progress: (share: number) => void, signal: AbortSignal): Promise<Review>;
  /** Whether to keep its worker between questions. A host may still serve a coach that lacks this. */
  stay?(stays: boolean): void;
}

/** The wasm and the two networks, each gzipped and in base 64. */
export type Parts = [wasm: string, strong: string, steady: string];

export type Request = { id: number } & (
  | { parts: Parts }
  | { hint: HintQuestion }
  | { place: Uint8Array }
  | { review: string }
  | { cancel: true }
);

export type Reply = { id: number } & (
  | { json: string }
  | { progress: number }
  | { error: string; fatal?: boolean }
);

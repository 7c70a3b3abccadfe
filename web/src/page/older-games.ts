// The stored games in order of play, and those of them that can go when storage is short of room.
import { playedOf } from '../engine.js';
import type { Shelf, Stored } from '../storage/shelf.js';
import type { GamePage } from './game-page.js';

export const RECENT_GAMES = 10;

export function latestFirst(shelf: Shelf): Stored[] {
  const games = shelf.all().map((stored) => ({ stored, played: playedOf(stored.text) }));
  games.sort((a, b) => b.played - a.played || (a.stored.id < b.stored.id ? 1 : -1));
  return games.map(({ stored }) => stored);
}

/** The keys of all but those that are recent, hold a best, would be resumed, or cannot be read. */
export function olderGames(game: GamePage): string[] {
  const { keeper } = game;
  const staying = new Set([keeper.shelf.currentId, ...keeper.shelf.resumable()]);
  const listed = latestFirst(keeper.shelf).flatMap(({ id, text }) => {
    try {
      return game.withSession(text, (session) =>
        keeper.isWorthKeeping(session) ? { id, stays: staying.has(id) || game.holdsBest(session) } : [],
      );
    } catch {
      return [];
    }
  });
  return listed.slice(RECENT_GAMES).flatMap(({ id, stays }) => (stays ? [] : keeper.shelf.keyOf(id)));
}

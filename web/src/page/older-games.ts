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
  const isListed = ({ id, text }: Stored): boolean => {
    try {
      return game.withSession(text, (session) => {
        if (game.holdsBest(session)) staying.add(id);
        return keeper.isWorthKeeping(session);
      });
    } catch {
      return false;
    }
  };
  const older = latestFirst(keeper.shelf).filter(isListed).slice(RECENT_GAMES);
  return older.flatMap(({ id }) => (staying.has(id) ? [] : keeper.shelf.keyOf(id)));
}

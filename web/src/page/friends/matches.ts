// Starts a match, in a room or on this screen.

import { type Contest, freshSecret, isSecret, Match } from '../../base/engine.js';
import { say } from '../../base/words.js';
import type { Games } from '../library/games.js';
import { errorLine } from '../shared/parts.js';
import { recall, remember } from '../shared/route.js';
import { screen, titleBar } from '../shared/screen.js';
import { MatchScreen } from './match-screen.js';

/** The room that this tab is about to open. Any other address only joins one. */
let opening = '';

const firstContest = (games: Games): Contest => (games.current.name === 'blocks' ? 'versus' : 'tile512');

export function openRoom(games: Games): void {
  opening = freshSecret();
  games.open(`#room/${opening}`);
}

/** `spelled` is the rest of the address, to which a message may have added punctuation. */
export function roomMatch(games: Games, spelled: string, signal: AbortSignal): HTMLElement {
  const name = /^\w*/.exec(spelled.toLowerCase())?.[0] ?? '';
  if (!isSecret(name) || !location.protocol.startsWith('http')) {
    const bar = titleBar(say('room'), () => games.back());
    return screen('friends', bar, errorLine(say('roomGone')));
  }
  const memberKey = recall('memberKey') ?? freshSecret();
  remember({ memberKey });
  const isOpening = name === opening;
  const match = Match.live(memberKey, isOpening ? firstContest(games) : undefined, games.preferences.options);
  opening = '';
  return new MatchScreen(games, match, { name, isOwn: isOpening }, signal).node;
}

/** It outlasts its screen, so that the score stands after a review. */
let shared: { match: Match; key: string } | undefined;

export function oneScreenMatch(games: Games, signal: AbortSignal): HTMLElement {
  if (!shared || shared.key !== recall('matchKey')) {
    const match = Match.onOneScreen(firstContest(games), games.preferences.options, performance.now());
    shared = { match, key: freshSecret() };
    remember({ matchKey: shared.key });
  }
  return new MatchScreen(games, shared.match, undefined, signal).node;
}

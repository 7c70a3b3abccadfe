// The address of each screen other than a game.
import type { GameKind } from '../../base/engine.js';
import { causeOf } from '../../base/format.js';
import { say } from '../../base/words.js';
import { editorScreen } from '../editor/screen.js';
import { oneScreenMatch, roomMatch } from '../friends/matches.js';
import { friendsScreen } from '../friends/screen.js';
import { drillScreen } from '../learn/drill.js';
import { followScreen } from '../learn/follow.js';
import { lessonScreen } from '../learn/lesson.js';
import { isPuzzleKind, puzzleScreen } from '../learn/puzzles.js';
import type { Games } from '../library/games.js';
import type { MergePage } from '../merge/page.js';
import { reviewScreen } from '../review/screen.js';
import { errorLine } from '../shared/parts.js';
import { followAddress } from '../shared/route.js';
import { screen, titleBar } from '../shared/screen.js';
import { trainerScreen } from '../trainer/screen.js';
import { learnScreen } from './learn.js';
import { progressScreen } from './progress.js';

export type Place = 'play' | 'learn' | 'progress';

export interface Screen {
  /** The place that it belongs to. */
  place: Place;
  /** Whether it is opened from another screen, and leads back there. */
  isInner: boolean;
  /** It is shown until `signal` aborts. */
  build(games: Games, signal: AbortSignal): HTMLElement;
}

const isKind = (text: string | undefined): text is GameKind => text === '2048' || text === 'blocks';

function modes(kind: GameKind): Screen['build'] {
  const title = say('modesOf', { name: say(kind === '2048' ? 'mergeName' : 'blocksName') });
  return (games) =>
    screen(
      'modes',
      titleBar(title, () => games.back()),
      games.page(kind).modes(),
    );
}

/** `name` is as the address spells it. */
function review(kind: GameKind, name: string): Screen['build'] {
  return (games, signal) => {
    const find = async (): Promise<Games['reviewed']> => {
      const [id, { reviewed }] = [{ kind, name: decodeURIComponent(name) }, games];
      return reviewed?.id.kind === kind && reviewed.id.name === id.name ? reviewed : games.profile.read(id);
    };
    return reviewScreen(games.page(kind), games, find(), signal);
  };
}

/** The screens inside Learn. `name` is the rest of the address. */
function practiceAt(kind: string | undefined, name: string): Screen['build'] | undefined {
  const editor = (games: Games, follow?: (rows: number[][]) => void): HTMLElement =>
    (games.page('2048') as MergePage).editor.screen(() => games.back(), follow);
  if (kind === 'board') return (games) => editor(games);
  if (kind === 'follow' && !name) return (games) => editor(games, (rows) => games.open(followAddress(rows)));
  if (kind === 'follow') return (games, signal) => followScreen(games, decodeURIComponent(name), signal);
  if (kind === 'editor') return (games, signal) => editorScreen(games, name, signal);
  if (kind === 'blocks' && name)
    return (games, signal) => trainerScreen(games, decodeURIComponent(name), signal);
  if (kind === 'drill') return (games, signal) => drillScreen(games, decodeURIComponent(name), signal);
  if (kind === 'lesson') return (games, signal) => lessonScreen(games, name, signal);
  if (kind === 'puzzle' && isPuzzleKind(name)) return (games, signal) => puzzleScreen(games, name, signal);
  return undefined;
}

/** An address may have been typed, or cut short. */
function orCause(build: Screen['build']): Screen['build'] {
  return (games, signal) => {
    try {
      return build(games, signal);
    } catch (error) {
      const cause = errorLine(say('unreadableLink', { cause: causeOf(error) }));
      return screen(
        'learn',
        titleBar(say('learn'), () => games.back()),
        cause,
      );
    }
  };
}

/** `undefined` for any other fragment, which is then read as a game's. */
export function screenAt(fragment: string): Screen | undefined {
  const [first, second, third] = fragment.slice(1).split('/');
  const practice = first === 'learn' && practiceAt(second, fragment.split('/').slice(2).join('/'));
  if (practice) return { place: 'learn', isInner: true, build: orCause(practice) };
  if (first === 'learn')
    return {
      place: 'learn',
      isInner: false,
      build: (games, signal) => learnScreen(games, isKind(second) ? second : games.current.name, signal),
    };
  if (first === 'progress')
    return {
      place: 'progress',
      isInner: false,
      // `room` is the older address of `free-space`.
      build: (games, signal) => progressScreen(games, second === 'free-space' || second === 'room', signal),
    };
  if (first === 'friends')
    return { place: 'play', isInner: true, build: second === 'one-screen' ? oneScreenMatch : friendsScreen };
  if (first === 'room')
    return { place: 'play', isInner: true, build: (games, signal) => roomMatch(games, second ?? '', signal) };
  if (first === 'modes' && isKind(second)) return { place: 'play', isInner: true, build: modes(second) };
  if (first === 'review' && isKind(second) && third)
    return { place: 'learn', isInner: true, build: review(second, third) };
  return undefined;
}

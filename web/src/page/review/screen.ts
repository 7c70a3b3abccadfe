// Asks the coach for a review, with progress and a way out, and then shows it.
import { button, type Child, h, setChildren } from '../../base/dom.js';
import { type StoredGame, summarise } from '../../base/engine.js';
import { causeOf } from '../../base/format.js';
import { coachSign } from '../../base/icons.js';
import { say } from '../../base/words.js';
import type { GamePage, Surroundings } from '../shared/game-page.js';
import { cancelReview, reviewOf } from '../shared/reviews.js';
import { titleBar } from '../shared/screen.js';
import { report } from './report.js';

/** `finding` gives no game if it has been deleted. */
export function reviewScreen(
  page: GamePage,
  surroundings: Surroundings,
  finding: Promise<StoredGame | undefined>,
  signal: AbortSignal,
): HTMLElement {
  const bar = titleBar(say('review'), () => surroundings.back());
  const status = h('p', { role: 'status' });
  const extra = h('div');
  const working = h('div', { class: 'working' }, coachSign(), status, extra);
  const node = h('div', { class: 'screen review graded' }, bar, working);
  const tell = (text: string, more?: Child): void => {
    status.textContent = text;
    setChildren(extra, more);
  };

  const show = async (game: StoredGame): Promise<void> => {
    const board = page.reviewBoard(game.text);
    board.attach(signal);
    const progress = h('progress', { 'aria-label': say('reviewProgress') });
    tell(say('reviewWorking', { unit: board.unit }), progress);
    const review = await reviewOf(surroundings.profile, game.text, (share) =>
      progress.setAttribute('value', String(share)),
    );
    if (signal.aborted) return;
    if (review.moves.length === 0) return tell(review.story);
    const { headline, body } = report(review, board, (index) => page.playFrom(game, index), signal);
    bar.append(headline);
    working.replaceWith(body);
    headline.focus({ preventScroll: true });
  };
  const fail = (error: unknown): void => tell(say('reviewFailed', { cause: causeOf(error) }));
  const open = (game: StoredGame | undefined): unknown => {
    if (signal.aborted) return;
    if (!game) return tell(say('reviewGone'));
    if (!summarise(game.text, surroundings.preferences.options).hidden) return show(game);
    const study = (): unknown => surroundings.profile.study(game).then(show).catch(fail);
    return tell(say('reviewPaused'), button({ class: 'primary' }, study, say('reviewNow')));
  };

  signal.addEventListener('abort', cancelReview);
  finding.then(open).catch(fail);
  return node;
}

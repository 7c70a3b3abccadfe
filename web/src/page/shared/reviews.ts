// Reviews of games. Finished ones are stored, and go into the player's progress. The one under way is shared, so that
// the result's lesson and the review screen are one piece of work.
import type { Profile } from '../../base/engine.js';
import { currentSpeech } from '../../base/words.js';
import type { Review } from '../../coach/protocol.js';
import { PAGE_KEY } from '../../storage/page-key.js';
import { StoredReviews } from '../../storage/reviews.js';
import { pageCoach } from './coach.js';

interface Latest {
  text: string;
  review: Promise<Review>;
  /** Until it is finished. */
  stop: AbortController | undefined;
}

let latest: Latest | undefined;
let showProgress: ((share: number) => void) | undefined;

const stored = new StoredReviews<Review>(PAGE_KEY);

/** Another release or language would word it differently. The time of play does not matter. */
function keyOf(text: string): string {
  const release = document.querySelector('meta[name=tilefall-version]')?.getAttribute('content');
  return `${release} ${currentSpeech().locale} ${text.replace(/^played .*/m, '')}`;
}

/** If storage fails, the game is only reviewed again. */
async function find(profile: Profile, text: string, signal: AbortSignal): Promise<Review> {
  const known = await stored.read(keyOf(text)).catch(() => undefined);
  const review = known ?? (await (await pageCoach()).review(text, (share) => showProgress?.(share), signal));
  if (!known) stored.write(keyOf(text), review).catch(() => undefined);
  profile.noteReview(text, review);
  return review;
}

export function reviewOf(
  profile: Profile,
  text: string,
  progress?: (share: number) => void,
): Promise<Review> {
  showProgress = progress ?? showProgress;
  if (latest?.text === text) return latest.review;
  cancelReview();
  const stop = new AbortController();
  const review = find(profile, text, stop.signal);
  const asked: Latest = { text, review, stop };
  latest = asked;
  review.then(
    () => {
      asked.stop = undefined;
    },
    () => latest === asked && cancelReview(),
  );
  return review;
}

/** Frees the coach for hints. A finished review stays. */
export function cancelReview(): void {
  if (!latest?.stop) return;
  latest.stop.abort();
  latest = undefined;
}

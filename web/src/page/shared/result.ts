// What the page adds to the result of a game: a few figures against the usual ones, and one thing to learn.
import { h, setChildren, setText } from '../../base/dom.js';
import type { GameResult, Options, Profile } from '../../base/engine.js';
import { coachSign } from '../../base/icons.js';
import { say } from '../../base/words.js';
import type { Review } from '../../coach/protocol.js';
import { cancelReview, reviewOf } from './reviews.js';

function figure({ label, value, usual }: GameResult['figures'][number]): HTMLElement {
  return h(
    'div',
    {},
    h('dt', {}, label),
    h('dd', {}, h('b', {}, value), ' ', usual && h('span', {}, say('usually', { value: usual }))),
  );
}

export class Result {
  /** The banner tells screen readers the same. */
  readonly challenge = h('b', { class: 'challenge-verdict', 'aria-hidden': 'true' });
  readonly #figures = h('dl', { class: 'figures' });
  readonly #lesson = h('span');
  readonly #coach = h('p', { class: 'lesson' }, coachSign(), this.#lesson);
  readonly node = h(
    'div',
    { slot: 'result', class: 'result', hidden: true },
    this.challenge,
    this.#figures,
    this.#coach,
  );
  readonly #profile: Profile;
  readonly #lessonOf: (review: Review) => string;
  #text: string | undefined;

  constructor(profile: Profile, lessonOf: (review: Review) => string) {
    this.#profile = profile;
    this.#lessonOf = lessonOf;
  }

  /** `text` is the game, once it is over. */
  show(text: string | undefined, options: Options): void {
    if (text === this.#text) return;
    this.#text = text;
    this.node.hidden = !text;
    if (text) this.#fill(text, options);
    else cancelReview();
  }

  async #fill(text: string, options: Options): Promise<void> {
    setChildren(this.#figures);
    setText(this.#lesson, say('lessonComing'));
    this.#coach.hidden = false;
    // The result stands without either of these, so a failure of storage or of the coach only leaves one out.
    const result = await this.#profile.resultOf(text, options.copy()).catch(() => undefined);
    if (text !== this.#text) return;
    setChildren(this.#figures, ...(result?.figures.map(figure) ?? []));
    const review = await reviewOf(this.#profile, text).catch(() => undefined);
    if (text !== this.#text) return;
    this.#coach.hidden = !review;
    if (review) setText(this.#lesson, this.#lessonOf(review));
  }
}

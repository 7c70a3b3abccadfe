// Names a game that is not the player's own, says how it stands against its target, and leads back.
import { ChevronLeft } from 'lucide';
import { button, h, setText } from '../../base/dom.js';
import type { ChallengeVerdict } from '../../base/engine.js';
import { formatResult } from '../../base/format.js';
import { icon } from '../../base/icons.js';
import { type PhraseKey, say } from '../../base/words.js';
import type { AnyGame } from '../../elements/shared/host.js';
import { showDay } from './dates.js';

const VERDICTS: Record<ChallengeVerdict, PhraseKey> = {
  open: 'challengeOpen',
  beaten: 'challengeBeaten',
  'passed-with-help': 'challengeHelped',
  tied: 'challengeTied',
  missed: 'challengeMissed',
};

/** How a game stands against its target. Empty if it has none. */
export function tellChallenge({ challenge }: AnyGame): string {
  if (!challenge) return '';
  return say(VERDICTS[challenge.verdict], { target: formatResult(challenge.timed, challenge.target) });
}

export class Banner {
  readonly node: HTMLElement;
  readonly #game: AnyGame;
  readonly #aim = h('b', { class: 'badge gold', 'aria-live': 'polite' });

  constructor(game: AnyGame, goBack: () => void) {
    const { daily, challenge, isSeeded, hasGivenStart } = game;
    const kind = hasGivenStart ? say('position') : isSeeded && say('challenge');
    const name = daily ? say('dailyOn', { day: showDay(daily) }) : kind;
    this.#game = game;
    this.node = h(
      'div',
      { slot: 'title', class: 'linked' },
      button({ class: 'plain' }, goBack, icon(ChevronLeft), say('myGame')),
      name && h('b', {}, name),
      h('span', { class: 'unseen' }, '. '),
      challenge && this.#aim,
    );
    this.update();
  }

  update(): void {
    setText(this.#aim, tellChallenge(this.#game));
  }
}

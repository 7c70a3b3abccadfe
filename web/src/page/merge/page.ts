// 2048 on the page.
import { aimsAt, button, type Child, FIELDS } from '../../base/dom.js';
import { type ChallengeLink, mergeCommandForKey, type Route, type StoredGame } from '../../base/engine.js';
import { iconButton, PENCIL } from '../../base/icons.js';
import { say } from '../../base/words.js';
import type { MergeController } from '../../elements/merge/controller.js';
import { Tilefall2048 } from '../../elements/merge/element.js';
import type { Fields } from '../shared/fields.js';
import { GamePage, type SettingSections, type Surroundings } from '../shared/game-page.js';
import type { Timeline } from '../shared/timeline.js';
import { BoardEntry } from './board-dialog.js';
import { reviewMerge } from './review.js';
import { mergeSettings } from './settings.js';
import { timeline } from './timeline.js';

export class MergePage extends GamePage<MergeController> {
  readonly name = '2048';
  readonly #entry = new BoardEntry(
    this.options,
    (route, advises) => this.#playBoard(route, advises),
    () => this.page.refocus(),
  );
  readonly #enter = iconButton(PENCIL, say('enterBoard'), () =>
    this.#entry.open(this.controller.state.board),
  );
  readonly #review = button({ slot: 'verdict' }, () => this.#reviewBoard(), say('review'));

  constructor(page: Surroundings) {
    super(new Tilefall2048(), page);
    this.#enter.slot = 'tools';
    document.body.addEventListener('keydown', (event) => {
      if (this.element.isConnected && !aimsAt(event, FIELDS) && mergeCommandForKey(event) === 'review')
        this.#reviewBoard();
    });
  }

  timeline(text: string): Timeline {
    return timeline(text, this.options);
  }

  review(game: StoredGame): void {
    reviewMerge(
      game.text,
      this.options,
      (moves) => this.playFrom(game, moves),
      () => this.page.refocus(),
    );
  }

  describeChallenge({ target }: ChallengeLink): string {
    return target ? `${say('mergeChallenge')} ${say('pointsToBeat', { target })}` : say('mergeChallenge');
  }

  settings(fields: Fields): SettingSections {
    return mergeSettings(fields, () => this.go());
  }

  protected tools(): Child[] {
    return [this.#enter, this.#review];
  }

  #reviewBoard(): void {
    this.controller.takeOver();
    this.review(this.controller.game.storedGame());
  }

  async #playBoard(route: Route, advises: boolean): Promise<void> {
    await this.page.go(route);
    if (advises) this.controller.send('hint');
  }
}

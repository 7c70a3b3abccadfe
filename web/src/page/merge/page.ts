// 2048 on the page.
import type { MergeState } from '../../../package/tilefall.js';
import { aimsAt, type Child, FIELDS } from '../../base/dom.js';
import { type ChallengeLink, mergeCommandForKey, type Route, type StoredGame } from '../../base/engine.js';
import { say } from '../../base/words.js';
import type { MergeController } from '../../elements/merge/controller.js';
import { Tilefall2048 } from '../../elements/merge/element.js';
import type { Fields } from '../shared/fields.js';
import { GamePage, type SettingSections, type Surroundings } from '../shared/game-page.js';
import { Guide } from '../shared/guide.js';
import { modePicker } from '../shared/mode-picker.js';
import type { ReviewBoard, Timeline } from '../shared/timeline.js';
import { BoardEditor } from './board-editor.js';
import { Dock } from './dock.js';
import { GhostCard } from './ghost.js';
import { MERGE_STEPS } from './guide.js';
import { mergeModes } from './modes.js';
import { MoveCoach } from './move-coach.js';
import { mergeLesson, mergeReviewBoard } from './review.js';
import { mergeSettings } from './settings.js';
import { timeline } from './timeline.js';

export class MergePage extends GamePage<MergeController> {
  readonly name = '2048';
  readonly editor = new BoardEditor(this.options, (route, advises) => this.#playBoard(route, advises));
  protected readonly guide = new Guide(this.surroundings.preferences, 'welcomed-2048', MERGE_STEPS, () =>
    this.surroundings.refocus(),
  );
  protected readonly lesson = mergeLesson;
  readonly #dock = new Dock(() => this.controller.game, this.options);
  readonly #ghost = new GhostCard();
  readonly #moveCoach = new MoveCoach(this, this.options);

  constructor(surroundings: Surroundings) {
    super(new Tilefall2048(), surroundings);
    document.body.addEventListener('keydown', (event) => {
      if (this.element.isConnected && !aimsAt(event, FIELDS) && mergeCommandForKey(event) === 'review')
        this.openReview();
    });
  }

  timeline(text: string): Timeline {
    return timeline(text, this.options);
  }

  reviewBoard(text: string): ReviewBoard {
    return mergeReviewBoard(text, this.options);
  }

  describeChallenge({ target }: ChallengeLink): string {
    return target ? `${say('mergeChallenge')} ${say('pointsToBeat', { target })}` : say('mergeChallenge');
  }

  modes(): HTMLElement {
    const cards = mergeModes(this.surroundings.profile, this.surroundings.preferences, () => this.go());
    return modePicker(cards, say('mergeDailyLine'), (query) => this.go(query));
  }

  settings(fields: Fields): SettingSections {
    return mergeSettings(fields, () => this.go());
  }

  override async playFrom(stored: StoredGame, count: number): Promise<void> {
    await super.playFrom(stored, count);
    this.#moveCoach.comment(say('commentsOn'));
  }

  protected length({ moves }: MergeState): number {
    return moves;
  }

  protected additions(): Child[] {
    return [this.#ghost.isShown && this.#ghost.node, this.#dock.node];
  }

  protected beginGhost(): boolean {
    return this.#ghost.begin(this.controller.game);
  }

  protected override changed(state: MergeState): void {
    super.changed(state);
    this.controller.holdMove = (direction) => this.#moveCoach.hold(direction);
    this.#moveCoach.boardChanged();
    this.#dock.update();
    this.#ghost.follow(this.controller.game);
  }

  async #playBoard(route: Route, advises: boolean): Promise<void> {
    await this.surroundings.go(route);
    if (advises) this.controller.send('hint');
  }
}

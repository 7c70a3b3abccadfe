// Blocks on the page.
import type { BlocksState } from '../../../package/tilefall.js';
import { aimsAt, button, type Child, FIELDS, setText } from '../../base/dom.js';
import {
  BlocksGhost,
  BlocksViewer,
  type ChallengeLink,
  type ModeChoice,
  summarise,
} from '../../base/engine.js';
import { formatResult } from '../../base/format.js';
import { say } from '../../base/words.js';
import type { BlocksController } from '../../elements/blocks/controller.js';
import { TilefallBlocks } from '../../elements/blocks/element.js';
import type { Fields } from '../shared/fields.js';
import { GamePage, type SettingSections, type Surroundings } from '../shared/game-page.js';
import { Guide } from '../shared/guide.js';
import { leadFigure } from '../shared/lead.js';
import { modePicker } from '../shared/mode-picker.js';
import type { ReviewBoard, Timeline } from '../shared/timeline.js';
import { openViewer } from '../shared/viewer.js';
import { openFumen } from './fumen-dialog.js';
import { blocksSteps } from './guide.js';
import { blocksModeCards } from './modes.js';
import { blocksLesson, blocksReviewBoard } from './review.js';
import { blocksSettings } from './settings.js';
import { timeline } from './timeline.js';

export class BlocksPage extends GamePage<BlocksController> {
  readonly name = 'blocks';
  readonly #refocus = (): void => this.surroundings.refocus();
  protected readonly guide = new Guide(
    this.surroundings.preferences,
    'welcomed-blocks',
    blocksSteps(this.options),
    this.#refocus,
  );
  protected readonly lesson = blocksLesson;
  readonly #watch = button({ slot: 'actions' }, () => this.#watchGame(), say('watch'));
  readonly #fumen = button({ slot: 'actions' }, () => this.#showFumen(), say('fumen'));
  readonly #autoplay = button({ slot: 'actions' }, () => this.#switchAutoplay());
  #wasPlaying = false;

  constructor(surroundings: Surroundings) {
    super(new TilefallBlocks(), surroundings);
    document.body.addEventListener(
      'keydown',
      (event) => this.element.isConnected && this.#reviewOnKey(event),
    );
  }

  timeline(text: string): Timeline {
    return timeline(text, this.options);
  }

  reviewBoard(text: string): ReviewBoard {
    return blocksReviewBoard(text, this.options);
  }

  describeChallenge({ target, timed }: ChallengeLink): string {
    const aim = target && say(timed ? 'timeToBeat' : 'scoreToBeat', { target: formatResult(timed, target) });
    return aim ? `${say('blocksChallenge')} ${aim}` : say('blocksChallenge');
  }

  modes(): HTMLElement {
    const cards = blocksModeCards(this.surroundings.profile, this.options, (choice) => this.#choose(choice));
    return modePicker(cards, say('blocksDailyLine'), (query) => this.go(query));
  }

  settings(fields: Fields): SettingSections {
    return blocksSettings(fields, this.surroundings.preferences);
  }

  protected length({ pieces }: BlocksController['state']): number {
    return pieces;
  }

  protected additions(): Child[] {
    return [this.#watch, this.#autoplay, this.#fumen];
  }

  protected beginGhost(): boolean {
    const { game, facts } = this.controller;
    const ghost = BlocksGhost.of(game);
    this.controller.race(
      ghost && {
        name: say('ghost'),
        follow: () => leadFigure(ghost.follow(game, performance.now()), facts?.timed ?? false),
        scene: (now) => ghost.scene(game, now),
      },
    );
    return ghost !== undefined;
  }

  protected override changed(state: BlocksState): void {
    super.changed(state);
    const { status, over, mode } = state;
    document.body.classList.toggle('pieces-fall', status === 'playing' && !this.controller.selfPlay.engaged);
    if (status === 'playing' && !this.#wasPlaying) this.#raceAgainstBest();
    this.#wasPlaying = status === 'playing';
    if (status === 'playing') return;
    this.#watch.hidden = !over;
    this.#fumen.hidden = status !== 'paused' || mode !== 'zen';
    this.#autoplay.hidden = over;
    setText(this.#autoplay, say(this.controller.selfPlay.engaged ? 'takeOverButton' : 'autoplay'));
  }

  async #raceAgainstBest(): Promise<void> {
    const { game } = this.controller;
    game.raceAgainst(await game.splitsToBeat());
  }

  /** Makes a mode the player's own. A game in progress there is resumed; a finished one is not. */
  async #choose(choice: ModeChoice): Promise<void> {
    this.surroundings.profile.chooseMode(choice);
    this.surroundings.preferences.refresh();
    await this.go();
    const { state, saver, game } = this.controller;
    if (state.over) saver.run(() => game.startAnew());
  }

  /** The key is the player's to bind to something else. It does not end a run against the clock by a slip. */
  #reviewOnKey(event: KeyboardEvent): void {
    const { game, playing } = this.controller;
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || aimsAt(event, FIELDS));
    if (!isPlain || event.code !== 'KeyV' || game.action(event)) return;
    if (!playing || !summarise(game.storedGame().text, this.options).hidden) this.openReview();
  }

  #switchAutoplay(): void {
    this.element.focus();
    this.controller.send('autoplay');
  }

  #watchGame(): void {
    const stored = this.controller.game.storedGame();
    const review = (): void => this.openReview();
    openViewer(this, stored, summarise(stored.text, this.options), {
      review,
      closed: this.#refocus,
      plays: true,
    });
  }

  #showFumen(): void {
    const viewer = new BlocksViewer(this.controller.game.storedGame().text, this.options);
    viewer.seek(viewer.length);
    openFumen(viewer, this.#refocus);
    viewer.free();
  }
}

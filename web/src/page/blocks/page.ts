// Blocks on the page.
import { aimsAt, button, type Child, FIELDS, setText } from '../../base/dom.js';
import {
  BlocksViewer,
  type ChallengeLink,
  type ModeChoice,
  type StoredGame,
  summarise,
} from '../../base/engine.js';
import { formatResult } from '../../base/format.js';
import { say } from '../../base/words.js';
import type { BlocksController } from '../../elements/blocks/controller.js';
import { TilefallBlocks } from '../../elements/blocks/element.js';
import { closeDialogs, openDialog } from '../shared/dialog.js';
import type { Fields } from '../shared/fields.js';
import { GamePage, type SettingSections, type Surroundings } from '../shared/game-page.js';
import type { Timeline } from '../shared/timeline.js';
import { openViewer } from '../shared/viewer.js';
import { openFumen } from './fumen-dialog.js';
import { openModes } from './modes-dialog.js';
import { reviewBlocks } from './review.js';
import { blocksSettings } from './settings.js';
import { timeline } from './timeline.js';

export class BlocksPage extends GamePage<BlocksController> {
  readonly name = 'blocks';
  readonly #refocus = (): void => this.page.refocus();
  readonly #modes = button(
    { slot: 'tools' },
    () => openModes(this.page.profile, this.options, (choice) => this.#choose(choice), this.#refocus),
    say('modes'),
  );
  readonly #watch = button({ slot: 'tools' }, () => this.#watchGame(), say('watch'));
  readonly #review = button({ slot: 'tools' }, () => this.#reviewBoard(), say('review'));
  readonly #fumen = button({ slot: 'tools' }, () => this.#showFumen(), say('fumen'));
  readonly #autoplay = button({ slot: 'tools' }, () => this.#switchAutoplay());

  constructor(page: Surroundings) {
    super(new TilefallBlocks(), page);
    this.element.addEventListener('tilefall-change', () => this.#arrangeTools());
    document.body.addEventListener(
      'keydown',
      (event) => this.element.isConnected && this.#reviewOnKey(event),
    );
  }

  timeline(text: string): Timeline {
    return timeline(text, this.options);
  }

  review(game: StoredGame): void {
    reviewBlocks(game.text, this.options, (pieces) => this.playFrom(game, pieces), this.#refocus);
  }

  describeChallenge({ target, timed }: ChallengeLink): string {
    const aim = target && say(timed ? 'timeToBeat' : 'scoreToBeat', { target: formatResult(timed, target) });
    return aim ? `${say('blocksChallenge')} ${aim}` : say('blocksChallenge');
  }

  settings(fields: Fields): SettingSections {
    return blocksSettings(fields, this.page.preferences);
  }

  protected tools(): Child[] {
    return [this.#review, this.#modes, this.#watch, this.#autoplay, this.#fumen];
  }

  #arrangeTools(): void {
    const { facts, selfPlay } = this.controller;
    if (!facts || facts.status === 'playing') return;
    const over = facts.status === 'over';
    for (const tool of [this.#modes, this.#autoplay])
      tool.classList.toggle('plain', facts.status === 'ready');
    for (const tool of [this.#review, this.#watch]) tool.hidden = !over;
    this.#fumen.hidden = facts.status !== 'paused' || facts.mode !== 'zen';
    this.#autoplay.hidden = over || this.options.reducedMotion;
    setText(this.#autoplay, say(selfPlay.engaged ? 'takeOverButton' : 'autoplay'));
  }

  /** Makes a mode the player's own. A game in progress there is resumed; a finished one is not. */
  async #choose(choice: ModeChoice): Promise<void> {
    this.page.profile.chooseMode(choice);
    this.page.preferences.refresh();
    await this.go();
    const { state, saver, game } = this.controller;
    if (state.over) saver.run(() => game.startAnew());
  }

  /** The key is the player's to bind to something else. */
  #reviewOnKey(event: KeyboardEvent): void {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || aimsAt(event, FIELDS));
    if (isPlain && event.code === 'KeyV' && !this.controller.game.action(event)) this.#reviewBoard();
  }

  #reviewBoard(): void {
    const { controller } = this;
    const review = async (): Promise<void> => {
      closeDialogs();
      controller.takeOver();
      controller.stop();
      const studied = await this.page.profile.study(controller.game.storedGame());
      controller.saver.catchUp();
      this.review(studied);
    };
    if (
      controller.facts?.status === 'ready' ||
      !summarise(controller.game.storedGame().text, this.options).hidden
    ) {
      controller.takeOver();
      this.review(controller.game.storedGame());
    } else if (!controller.playing) {
      openDialog(
        say('review'),
        this.#refocus,
        say('reviewPaused'),
        button({ class: 'primary' }, review, say('reviewNow')),
      );
    }
  }

  #switchAutoplay(): void {
    this.element.focus();
    this.controller.send('autoplay');
  }

  #watchGame(): void {
    const stored = this.controller.game.storedGame();
    openViewer(this, stored, summarise(stored.text, this.options), { closed: this.#refocus, plays: true });
  }

  #showFumen(): void {
    const viewer = new BlocksViewer(this.controller.game.storedGame().text, this.options);
    viewer.seek(viewer.length);
    openFumen(viewer, this.#refocus);
    viewer.free();
  }
}

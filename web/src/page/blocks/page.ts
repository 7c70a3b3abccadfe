// Blocks on the page.
import { TilefallBlocks } from '../../blocks/element.js';
import { formatResult } from '../../blocks/names.js';
import { BlocksDeal, BlocksSession } from '../../engine.js';
import { aimsAt, button, type Child, FIELDS } from '../../shell/dom.js';
import { freshSeed } from '../../shell/system.js';
import type { Stored } from '../../storage/shelf.js';
import type { Fields } from '../fields.js';
import { GamePage } from '../game-page.js';
import type { Preferences } from '../preferences.js';
import type { Summary } from '../summary.js';
import { openViewer, type Timeline } from '../viewer.js';
import { openFumen } from './fumen-dialog.js';
import { openModes } from './modes-dialog.js';
import { reviewBlocks } from './review.js';
import { blocksSettings } from './settings.js';
import { summarise } from './summary.js';
import { timeline } from './timeline.js';

export class BlocksPage extends GamePage<BlocksSession, BlocksDeal> {
  readonly name = 'blocks';
  readonly #modes = button({ slot: 'tools' }, () => openModes(this, this.preferences), 'Modes');
  readonly #watch = button({ slot: 'tools' }, () => this.#watchGame(), 'Watch');
  readonly #review = button({ slot: 'tools' }, () => this.review(this.keeper.session.saveText()), 'Review');
  readonly #autoplay = button({ slot: 'tools' }, () => this.#letBotPlay(), 'Autoplay');

  constructor(preferences: Preferences) {
    const element = new TilefallBlocks();
    super(element, preferences);
    element.addEventListener('tilefall-change', (event) => {
      const { over, status } = (event as CustomEvent).detail;
      for (const tool of [this.#modes, this.#autoplay]) tool.classList.toggle('plain', status === 'ready');
      for (const tool of [this.#review, this.#watch]) tool.toggleAttribute('hidden', !over);
      this.#autoplay.toggleAttribute('hidden', over || preferences.settings.reducedMotion);
    });
    document.body.addEventListener('keydown', (event) => element.isConnected && this.#reviewOnKey(event));
  }

  read(text: string): BlocksSession {
    return BlocksSession.read(text, this.preferences.settings);
  }

  /** The query of a link to a fumen's position. Throws if the text holds no sound one. */
  linkToFumen(text: string): string {
    const deal = BlocksDeal.fromFumen(text);
    deal.set('seed', String(freshSeed()));
    const { query } = deal;
    deal.free();
    return query;
  }

  holdsBest(session: BlocksSession): boolean {
    const { standing } = session.facts();
    return standing > 0 && standing === session.best(this.keeper.records);
  }

  override isHidden({ text }: Stored): boolean {
    return this.withSession(text, (session) => !session.freeToStudy);
  }

  override study(game: Stored): Stored {
    const { shelf } = this.keeper;
    const { id, text } = shelf.get(game.id) ?? game;
    return this.withSession(text, (session) => {
      if (session.freeToStudy) return { id, text };
      session.countAsStudied();
      const studied = { id, text: session.saveText() };
      shelf.store.set(shelf.keyOf(id), studied.text);
      this.keeper.catchUp();
      return studied;
    });
  }

  override review(text: string): void {
    reviewBlocks(this, text, this.preferences.settings);
  }

  override exports(session: BlocksSession): Child[] {
    return [button({}, () => openFumen(session), 'Fumen')];
  }

  readLink(query: string): BlocksDeal {
    return BlocksDeal.fromLink(query);
  }

  summarise(session: BlocksSession): Summary {
    return summarise(session, this.preferences.settings);
  }

  timeline(session: BlocksSession): Timeline {
    return timeline(session, this.preferences.settings);
  }

  challenge(): { target: number; text: string } {
    const facts = this.keeper.session.facts();
    const target = facts.assisted ? 0 : facts.standing;
    const beat = ` Your ${formatResult(facts.race, target)} is the ${facts.race ? 'time' : 'score'} to beat.`;
    return { target, text: `This link starts the same game, with the same pieces.${target > 0 ? beat : ''}` };
  }

  settings(fields: Fields): ReturnType<typeof blocksSettings> {
    return blocksSettings(fields, this.preferences);
  }

  /** Makes `query` the player's own kind of game. One in progress there is resumed; a finished one is not. */
  choose(query: string): void {
    this.preferences.change({ 'blocks-game': query });
    this.go();
    if (this.keeper.session.facts().status === 'over') this.send('deal');
  }

  protected ownDeal(): BlocksDeal {
    return new BlocksDeal(this.preferences.settings.get('blocks-game'));
  }

  protected adopt(session: BlocksSession): void {
    this.preferences.change({ 'blocks-game': session.kind });
  }

  protected isRace(session: BlocksSession): boolean {
    return session.facts().race;
  }

  protected override tools(): Child[] {
    return [this.#review, this.#modes, this.#watch, this.#autoplay];
  }

  /** The key is the player's to bind to something else. */
  #reviewOnKey(event: KeyboardEvent): void {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || aimsAt(event, FIELDS));
    if (!isPlain || event.code !== 'KeyV') return;
    const { session } = this.keeper;
    if (session.action(event.code) || !session.freeToStudy) return;
    this.stopAutoplay();
    this.review(this.keeper.session.saveText());
  }

  #letBotPlay(): void {
    this.element.focus();
    this.send('autoplay');
  }

  #watchGame(): void {
    const { session, shelf } = this.keeper;
    const stored = { id: shelf.currentId, text: session.saveText() };
    openViewer(this, stored, this.summarise(session), { closed: () => this.element.focus(), plays: true });
  }
}

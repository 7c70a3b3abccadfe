import { BlocksDeal } from '../engine.js';
import { GameElement, mounts } from '../shell/game-element.js';
import { Mount, SHARED_SETTINGS } from '../shell/mount.js';
import boardStyles from './board.css';
import cardStyles from './card.css';
import { BlocksController } from './controller.js';
import { Input } from './input.js';
import layoutStyles from './layout.css';
import { learnLayout } from './names.js';
import type { BlocksAdvice, BlocksState } from './types.js';
import { BlocksView } from './view.js';

const SETTINGS = [...SHARED_SETTINGS, 'buttons', 'das', 'arr', 'dcd', 'soft-drop'];
/** Each is checked against those before it. */
const DEAL_ATTRIBUTES = ['rules', 'mode', 'level', 'field', 'gravity', 'dealer', 'pieces', 'seed'];

/** A game of Blocks. */
export class TilefallBlocks extends GameElement<BlocksState> {
  static readonly observedAttributes = ['storage-key', ...SETTINGS, ...DEAL_ATTRIBUTES];
  readonly #view: BlocksView = new BlocksView(
    {
      send: (command) => this.#controller.send(command),
      press: (action, source, time) => this.#controller.act((session) => session.press(action, source, time)),
      release: (source, time) => this.#controller.act((session) => session.release(source, time)),
    },
    () => this.#controller.keeper.export(),
  );
  readonly #mount: Mount<BlocksState, BlocksController> = new Mount(this, {
    view: this.#view,
    styles: [boardStyles, layoutStyles, cardStyles],
    settingAttributes: SETTINGS,
    dealAttributes: DEAL_ATTRIBUTES,
    create: (host, store, settings) =>
      new BlocksController(this.#view, host, store, settings, new BlocksDeal('')),
    deal: (controller, apply) => {
      const deal = new BlocksDeal('');
      apply((name, value) => deal.set(name, value));
      controller.enter(deal);
    },
    attach: (controller, page, signal) => {
      this.#view.board.attach(signal);
      new Input(this, controller, this.#view).attach(page, signal);
      learnLayout().then(() => signal.aborted || controller.restyle());
    },
  });

  constructor() {
    super();
    mounts.set(this, this.#mount);
  }

  get #controller(): BlocksController {
    return this.#mount.controller;
  }

  /** Starts a game that is ready, or resumes one that is paused. */
  start(): void {
    this.#controller.send('start');
  }

  /** Stops the clock and lets go of held keys. */
  pause(): void {
    this.#controller.send('stop');
  }

  /** Shows and gives a good place for the piece in play, or `null` if there is none. It counts as help. */
  async suggest(): Promise<BlocksAdvice | null> {
    await this.ready;
    return this.#controller.suggest();
  }
}

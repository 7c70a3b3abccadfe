import type { BlocksAdvice, BlocksGame, BlocksState } from '../../package/tilefall.js';
import { BlocksDeal } from '../engine.js';
import { GameElement, mounts } from '../shell/game-element.js';
import { Mount, SHARED_SETTINGS } from '../shell/mount.js';
import boardStyles from './board.css';
import cardStyles from './card.css';
import { BlocksController } from './controller.js';
import { Input } from './input.js';
import { learnLayout } from './keys.js';
import layoutStyles from './layout.css';
import { BlocksView } from './view.js';

const SETTINGS = [...SHARED_SETTINGS, 'buttons', 'das', 'arr', 'dcd', 'soft-drop'];
/** Each is checked against those before it. */
const DEAL_ATTRIBUTES = ['rules', 'mode', 'level', 'field', 'gravity', 'dealer', 'pieces', 'seed'];

/** A game of Blocks. */
export class TilefallBlocks extends GameElement<BlocksState> implements BlocksGame {
  static readonly observedAttributes = ['storage-key', 'coach-src', ...SETTINGS, ...DEAL_ATTRIBUTES];
  readonly #view: BlocksView = new BlocksView(
    {
      send: (command) => this.#controller.send(command),
      press: (action, source, time) => this.#controller.press(action, source, time),
      release: (source, time) => this.#controller.release(source, time),
    },
    () => this.#controller.keeper.export(),
  );
  readonly #mount: Mount<BlocksController> = new Mount(this, {
    view: this.#view,
    styles: [boardStyles, layoutStyles, cardStyles],
    settingAttributes: SETTINGS,
    dealAttributes: DEAL_ATTRIBUTES,
    create: (host) => new BlocksController(this.#view, host),
    plainDeal: () => new BlocksDeal(''),
    attach: (controller, page, signal) => {
      this.#view.board.attach(signal);
      this.#view.rival.board.attach(signal);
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

  start(): void {
    this.#controller.send('start');
  }

  pause(): void {
    this.#controller.send('stop');
  }

  async suggest(): Promise<BlocksAdvice | null> {
    await this.ready;
    return this.#controller.suggest();
  }
}

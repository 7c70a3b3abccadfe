import type { BlocksAdvice, BlocksState, BlocksGame as Public } from '../../../package/tilefall.js';
import { BlocksGame } from '../../base/engine.js';
import { type AttributeNames, observed, SHARED_SETTINGS } from '../shared/attributes.js';
import { GameElement, mounts } from '../shared/game-element.js';
import { Mount } from '../shared/mount.js';
import arenaStyles from './arena.css';
import boardStyles from './board.css';
import cardStyles from './card.css';
import { BlocksController } from './controller.js';
import { Input } from './input.js';
import { learnLayout } from './keys.js';
import layoutStyles from './layout.css';
import { BlocksView } from './view.js';

const ATTRIBUTES: AttributeNames = {
  settings: [...SHARED_SETTINGS, 'buttons', 'das', 'arr', 'dcd', 'soft-drop'],
  parameters: ['rules', 'mode', 'level', 'field', 'gravity', 'dealer', 'pieces', 'seed'],
  request: (parameters) => BlocksGame.request(parameters),
};

/** A game of Blocks. */
export class TilefallBlocks extends GameElement<BlocksState> implements Public {
  static readonly observedAttributes = observed(ATTRIBUTES);
  readonly #view: BlocksView = new BlocksView(
    {
      send: (command) => this.#controller.send(command),
      press: (action, source, time) => this.#controller.press(action, source, time),
      release: (source, time) => this.#controller.release(source, time),
    },
    () => this.#controller.saver.export(),
  );
  readonly #mount: Mount<BlocksController> = new Mount(this, {
    view: this.#view,
    styles: [boardStyles, layoutStyles, arenaStyles, cardStyles],
    attributes: ATTRIBUTES,
    create: (host, query) => new BlocksController(this.#view, host, query),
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

import type { Direction, MergeAdvice, MergeState, MergeGame as Public } from '../../../package/tilefall.js';
import { MergeGame, readDirection } from '../../base/engine.js';
import { type AttributeNames, observed, SHARED_SETTINGS } from '../shared/attributes.js';
import { GameElement, mounts } from '../shared/game-element.js';
import { Mount } from '../shared/mount.js';
import adviceStyles from './advice.css';
import boardStyles from './board.css';
import boxStyles from './boxes.css';
import { MergeController } from './controller.js';
import cueStyles from './cues.css';
import { watchInput } from './input.js';
import layoutStyles from './layout.css';
import panelStyles from './panel.css';
import { MergeView } from './view.js';

const ATTRIBUTES: AttributeNames = {
  settings: [
    ...SHARED_SETTINGS,
    'hint',
    'depth',
    'hero-moves',
    'swipe-distance',
    'flick-distance',
    'flick-speed',
    'diagonal-margin',
  ],
  parameters: ['size', 'four-chance', 'seed', 'board'],
  request: (parameters) => MergeGame.request(parameters),
};

/** A game of 2048. */
export class Tilefall2048 extends GameElement<MergeState> implements Public {
  static readonly observedAttributes = observed(ATTRIBUTES);
  readonly #view: MergeView = new MergeView({
    send: (command) => this.#mount.controller.send(command),
    nextSpeed: () => this.#mount.controller.nextSpeed(),
    exportGame: () => this.#mount.controller.saver.export(),
  });
  readonly #mount: Mount<MergeController> = new Mount(this, {
    view: this.#view,
    styles: [boardStyles, layoutStyles, panelStyles, adviceStyles, cueStyles, boxStyles],
    attributes: ATTRIBUTES,
    create: (host, query) => new MergeController(this.#view, host, query),
    attach: (controller, page, signal) => {
      this.#view.board.attach(signal);
      watchInput(this, controller, this.#view, page, signal);
      signal.addEventListener('abort', () => {
        this.#view.cues.clear();
        this.#view.scoreboard.stop();
      });
    },
  });

  constructor() {
    super();
    mounts.set(this, this.#mount);
  }

  move(direction: Direction): boolean {
    return this.#mount.controller.send({ move: readDirection(String(direction)) });
  }

  undo(): boolean {
    return this.#mount.controller.send('undo');
  }

  redo(): boolean {
    return this.#mount.controller.send('redo');
  }

  async suggest(): Promise<MergeAdvice> {
    await this.ready;
    return this.#mount.controller.suggest();
  }
}

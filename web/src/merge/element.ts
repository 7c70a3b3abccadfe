import type { Direction, MergeAdvice, MergeGame, MergeState } from '../../package/tilefall.js';
import { MergeDeal, mergeCommandForMove } from '../engine.js';
import { GameElement, mounts } from '../shell/game-element.js';
import { Mount, SHARED_SETTINGS } from '../shell/mount.js';
import adviceStyles from './advice.css';
import boardStyles from './board.css';
import boxStyles from './boxes.css';
import { MergeController } from './controller.js';
import { handleKey, watchDrags } from './input.js';
import layoutStyles from './layout.css';
import { MergeView } from './view.js';

const SETTINGS = [
  ...SHARED_SETTINGS,
  ...['hint', 'depth', 'hero-moves', 'swipe-distance', 'flick-distance', 'flick-speed', 'diagonal-margin'],
];
const DEAL_ATTRIBUTES = ['size', 'four-chance', 'seed', 'board'];

/** A game of 2048. */
export class Tilefall2048 extends GameElement<MergeState> implements MergeGame {
  static readonly observedAttributes = ['storage-key', 'coach-src', ...SETTINGS, ...DEAL_ATTRIBUTES];
  readonly #view: MergeView = new MergeView(
    (command) => this.#mount.controller.send(command),
    () => this.#mount.controller.keeper.export(),
  );
  readonly #mount: Mount<MergeController> = new Mount(this, {
    view: this.#view,
    styles: [boardStyles, layoutStyles, adviceStyles, boxStyles],
    settingAttributes: SETTINGS,
    dealAttributes: DEAL_ATTRIBUTES,
    create: (host) => new MergeController(this.#view, host),
    plainDeal: () => new MergeDeal(),
    attach: (controller, surface, signal) => this.#attach(controller, surface, signal),
  });

  constructor() {
    super();
    mounts.set(this, this.#mount);
  }

  move(direction: Direction): boolean {
    return this.#mount.controller.send(mergeCommandForMove(String(direction)));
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

  #attach(controller: MergeController, surface: HTMLElement | undefined, signal: AbortSignal): void {
    const view = this.#view;
    view.board.attach(signal);
    const keyDown = (event: KeyboardEvent): void => {
      if (handleKey(event, controller, view)) event.preventDefault();
    };
    (surface ?? this).addEventListener('keydown', keyDown, { signal });
    // Until an embedded board has focus, a finger on it scrolls the host's page.
    const accepts = (event: PointerEvent): boolean =>
      surface !== undefined || event.pointerType === 'mouse' || this.matches(':focus-within');
    watchDrags(surface ?? view.board.node, accepts, (drag) => controller.drag(drag), signal);
    signal.addEventListener('abort', () => view.cues.clear());
  }
}

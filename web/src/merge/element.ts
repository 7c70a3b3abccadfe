import { MergeDeal, mergeCommandForMove } from '../engine.js';
import { GameElement, mounts } from '../shell/game-element.js';
import { Mount, SHARED_SETTINGS } from '../shell/mount.js';
import boardStyles from './board.css';
import { MergeController, type MergeState } from './controller.js';
import { handleKey, watchDrags } from './input.js';
import layoutStyles from './layout.css';
import { MergeView } from './view.js';

export type Direction = 'left' | 'up' | 'right' | 'down';

const DEAL_ATTRIBUTES = ['size', 'four-chance', 'seed', 'board'];

/** A game of 2048. */
export class Tilefall2048 extends GameElement<MergeState> {
  static readonly observedAttributes = ['storage-key', ...SHARED_SETTINGS, ...DEAL_ATTRIBUTES];
  readonly #view: MergeView = new MergeView(
    (command) => this.#mount.controller.send(command),
    () => this.#mount.controller.keeper.export(),
  );
  readonly #mount: Mount<MergeState, MergeController> = new Mount(this, {
    view: this.#view,
    styles: [boardStyles, layoutStyles],
    settingAttributes: SHARED_SETTINGS,
    dealAttributes: DEAL_ATTRIBUTES,
    create: (host, store, settings) =>
      new MergeController(this.#view, host, store, settings, new MergeDeal()),
    deal: (controller, apply) => {
      const deal = new MergeDeal();
      apply((name, value) => deal.set(name, value));
      controller.enter(deal);
    },
    attach: (controller, surface, signal) => this.#attach(controller, surface, signal),
  });

  constructor() {
    super();
    mounts.set(this, this.#mount);
  }

  /** Slides the tiles, and says whether any moved. */
  move(direction: Direction): boolean {
    return this.#mount.controller.send(mergeCommandForMove(String(direction)));
  }

  /** Takes a move back, and says whether there was one. */
  undo(): boolean {
    return this.#mount.controller.send('undo');
  }

  /** Plays an undone move again, and says whether there was one. */
  redo(): boolean {
    return this.#mount.controller.send('redo');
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

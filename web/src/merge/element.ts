import { MergeDeal, mergeCommandForMove } from '../engine.js';
import { Mount, SHARED_ATTRIBUTES } from '../shell/element.js';
import boardStyles from './board.css';
import { MergeController, type MergeState } from './controller.js';
import { handleKey, watchDrags } from './input.js';
import layoutStyles from './layout.css';
import { MergeView } from './view.js';

export type Direction = 'left' | 'up' | 'right' | 'down';
export type MergeMount = Mount<MergeState, MergeController>;

const DEAL_ATTRIBUTES = ['size', 'four-chance', 'seed', 'board'];

/** How the page reaches behind the public interface. */
export const mergeMounts = new WeakMap<Tilefall2048, MergeMount>();

/** A game of 2048. */
export class Tilefall2048 extends HTMLElement {
  static readonly observedAttributes = [...SHARED_ATTRIBUTES, ...DEAL_ATTRIBUTES];
  readonly #view: MergeView = new MergeView(
    (command) => this.#mount.controller.send(command),
    () => this.#mount.controller.keeper.export(),
  );
  readonly #mount: MergeMount = new Mount(this, {
    view: this.#view,
    styles: [boardStyles, layoutStyles],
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
    mergeMounts.set(this, this.#mount);
  }

  /** Resolves once the game can be played. */
  get ready(): Promise<void> {
    return this.#mount.ready;
  }

  /** The game now, whatever is still moving; `null` until `ready`. */
  get state(): MergeState | null {
    return this.#mount.state;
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

  /** Starts a new game. */
  restart(): void {
    this.#mount.controller.send('new');
  }

  /** The game so far, as text that `load` and `tilefall verify` read. */
  exportReplay(): string {
    return this.#mount.controller.keeper.session.replayText();
  }

  /** Goes on from a replay or save. Bad text raises `tilefall-error`, changes nothing and gives `false`. */
  load(text: string): boolean {
    return this.#mount.load(text);
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    this.#view.focus(options);
  }

  connectedCallback(): void {
    this.#mount.connected();
  }

  disconnectedCallback(): void {
    this.#mount.disconnected();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    this.#mount.attributeChanged(name, old, value);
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

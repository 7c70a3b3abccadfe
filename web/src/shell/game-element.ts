import type { Controller, Mount } from './mount.js';

/** How the page reaches behind the public interface. */
export const mounts = new WeakMap<object, Mount<unknown, Controller<unknown>>>();

const mountOf = (element: object): Mount<unknown, Controller<unknown>> =>
  mounts.get(element) as Mount<unknown, Controller<unknown>>;

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

/** What both elements can do. */
export abstract class GameElement<State> extends Base {
  /** Resolves once the game can be played. */
  get ready(): Promise<void> {
    return mountOf(this).ready;
  }

  /** The game now, whatever is still moving; `null` until `ready`. */
  get state(): State | null {
    return mountOf(this).state as State | null;
  }

  /** Starts a new game. */
  restart(): void {
    mountOf(this).controller.send('new');
  }

  /** The game so far, as text that `load` and `tilefall verify` read. */
  exportReplay(): string {
    return mountOf(this).controller.keeper.session.replayText();
  }

  /** Goes on from a replay or save. Bad text raises `tilefall-error`, changes nothing and gives `false`. */
  load(text: string): boolean {
    return mountOf(this).load(text);
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    mountOf(this).view.focus(options);
  }

  connectedCallback(): void {
    mountOf(this).connected();
  }

  disconnectedCallback(): void {
    mountOf(this).disconnected();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    mountOf(this).attributeChanged(name, old, value);
  }
}

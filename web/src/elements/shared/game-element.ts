import type { Game } from '../../../package/tilefall.js';
import type { Mount } from './mount.js';

/** How the page reaches behind the public interface. */
export const mounts = new WeakMap<object, Mount>();

const mountOf = (element: object): Mount => mounts.get(element) as Mount;

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

export abstract class GameElement<State> extends Base implements Game<State> {
  get ready(): Promise<void> {
    return mountOf(this).ready;
  }

  get state(): State | null {
    return mountOf(this).state as State | null;
  }

  get text(): Record<string, string> {
    return mountOf(this).text;
  }

  set text(texts: Record<string, string>) {
    mountOf(this).text = texts;
  }

  restart(): void {
    mountOf(this).controller.restart();
  }

  exportReplay(): string {
    return mountOf(this).controller.game.replayText();
  }

  load(text: string): boolean {
    return mountOf(this).load(text);
  }

  override focus(options?: FocusOptions): void {
    mountOf(this).view.focus(options);
  }

  connectedCallback(): void {
    // Text that was set before the script had loaded is a plain property, which hides the real one.
    const early = Object.getOwnPropertyDescriptor(this, 'text');
    if (early && Reflect.deleteProperty(this, 'text')) this.text = early.value;
    mountOf(this).connected();
  }

  disconnectedCallback(): void {
    mountOf(this).disconnected();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    mountOf(this).attributeChanged(name, old, value);
  }
}

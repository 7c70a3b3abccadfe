/** An element's `tilefall-…` events. */
export class Events {
  readonly #element: HTMLElement;
  #held: CustomEvent[] | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  readonly emit = (name: string, detail: unknown): void => {
    const event = new CustomEvent(`tilefall-${name}`, { detail, bubbles: true, composed: true });
    if (this.#held) this.#held.push(event);
    else this.#element.dispatchEvent(event);
  };

  readonly report = (message: string): void => this.emit('error', { message });

  /** The events of `work` wait until it is done. */
  holdDuring(work: () => void): void {
    const held: CustomEvent[] = [];
    this.#held = held;
    work();
    this.#held = undefined;
    for (const event of held) this.#element.dispatchEvent(event);
  }
}

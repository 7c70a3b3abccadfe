/** Draws once a frame for as long as `draw` says that something moves, and then sleeps. */
export class FrameLoop {
  #request = 0;
  readonly #draw: (now: number) => boolean;

  constructor(draw: (now: number) => boolean) {
    this.#draw = draw;
  }

  wake(): void {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      // The frame's own timestamp can be older than the input that asked for it.
      if (this.#draw(performance.now())) this.wake();
    });
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }
}

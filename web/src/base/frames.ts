/** `began` is the frame's own timestamp, which can be older than the input that asked for the frame. */
type Draw = (now: number, began: number) => boolean;

/** Draws once a frame for as long as `draw` says that something moves, and then sleeps. */
export class FrameLoop {
  #request = 0;
  readonly #draw: Draw;

  constructor(draw: Draw) {
    this.#draw = draw;
  }

  wake(): void {
    this.#request ||= requestAnimationFrame((began) => {
      this.#request = 0;
      if (this.#draw(performance.now(), began)) this.wake();
    });
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }
}

// Passing signs over the board. Each ends by itself, and none takes input.
import { h } from '../shell/dom.js';
import { formatNumber } from '../text.js';

const FADE = { opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.75, 1] };
const STEADY = { opacity: [1, 1] };

export class Cues {
  /** With reduced motion a cue is shown and then removed, without fading or travelling. */
  still = false;
  readonly #board: HTMLElement;
  readonly #score: HTMLElement;
  readonly #playing = new Map<string, Animation>();

  constructor(board: HTMLElement, score: HTMLElement) {
    this.#board = board;
    this.#score = score;
  }

  gain(points: number): void {
    if (this.still) return;
    const rise = { opacity: [1, 1, 0], translate: ['0 0', '0 -26px'] };
    this.#play(this.#score, 'gain', `+${formatNumber(points)}`, rise, { duration: 650, easing: 'ease-out' });
  }

  blocked(direction: string): void {
    this.#play(this.#board, `wall ${direction}`, '', this.still ? STEADY : { opacity: [1, 1, 0] }, {
      duration: 450,
    });
  }

  remark(text: string): void {
    this.#play(this.#board, 'remark', text, this.still ? STEADY : FADE, { duration: 1100 });
  }

  headline(text: string): void {
    if (this.still) return;
    this.#play(
      this.#board,
      'headline',
      text,
      { ...FADE, scale: [0.7, 1, 1.04, 1.1] },
      { duration: 1500, delay: 250 },
    );
  }

  clear(): void {
    for (const animation of this.#playing.values()) animation.cancel();
  }

  #play(
    parent: HTMLElement,
    kind: string,
    text: string,
    frames: PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
  ): void {
    this.#playing.get(kind)?.cancel();
    const node = parent.appendChild(h('div', { class: `cue ${kind}`, 'aria-hidden': 'true' }, text));
    const animation = node.animate(frames, timing);
    animation.onfinish = animation.oncancel = () => node.remove();
    this.#playing.set(kind, animation);
  }
}

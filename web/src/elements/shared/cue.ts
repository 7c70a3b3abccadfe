// Passing signs. Each ends by itself, and none takes input.
import { type Child, h } from '../../base/dom.js';
import { formatNumber } from '../../base/format.js';

export const FADE = { opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.75, 1] };
const STEADY = { opacity: [1, 1] };

export class CuePlayer {
  /** With reduced motion a cue is shown and then removed, without fading or travelling. */
  still = false;
  readonly #playing = new Map<string, Animation>();

  /** A cue replaces an older one of its `kind`. */
  play(
    parent: HTMLElement,
    kind: string,
    frames: PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
    ...content: Child[]
  ): void {
    this.#playing.get(kind)?.cancel();
    const node = parent.appendChild(h('div', { class: `cue ${kind}`, 'aria-hidden': 'true' }, ...content));
    const animation = node.animate(this.still ? STEADY : frames, timing);
    animation.onfinish = animation.oncancel = () => node.remove();
    this.#playing.set(kind, animation);
  }

  clear(): void {
    for (const animation of this.#playing.values()) animation.cancel();
  }
}

/** Shows one second of a countdown. At 0 it only takes the last one away. */
export function countDown(cues: CuePlayer, parent: HTMLElement, kind: string, seconds: number): void {
  const shrink = { opacity: [1, 1, 0], scale: [1.3, 1, 1] };
  cues.play(parent, kind, shrink, { duration: seconds && 1000 }, formatNumber(seconds));
}

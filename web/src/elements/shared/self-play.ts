// Whether a program has the board, and whether it may move now.

import { aimsAt, CONTROLS } from '../../base/dom.js';
import type { Autoplay, Options } from '../../base/engine.js';

export class SelfPlay {
  /** A `hero` plays game after game for show, and none of them is stored. */
  mode: Autoplay = 'off';
  paused = false;
  /** The system asks for reduced motion. */
  forbidden = false;
  #asked = 'off';
  #inView = false;

  get engaged(): boolean {
    return this.mode !== 'off';
  }

  get running(): boolean {
    return this.engaged && !this.paused && !this.forbidden && this.#inView && !document.hidden;
  }

  /** Says whether the settings now ask for another mode. */
  read(options: Options): boolean {
    const asked = options.get('autoplay');
    const changed = asked !== this.#asked;
    this.#asked = asked;
    this.forbidden = options.reducedMotion;
    if (changed) Object.assign(this, { mode: asked, paused: false });
    // A hero that may not move is still a picture of a game, but plain autoplay is nothing.
    if (this.forbidden && this.mode === 'on') this.mode = 'off';
    return changed;
  }

  /** What the player switched on for one game must not play another, which would then count as assisted. */
  leaveGame(): void {
    if (this.mode === 'on' && this.#asked !== 'on') this.mode = 'off';
  }

  toggle(): void {
    this.paused = this.engaged && !this.paused;
    if (!this.engaged && !this.forbidden) this.mode = 'on';
  }

  attach(node: HTMLElement, changed: () => void, takeOver: () => void, signal: AbortSignal): void {
    const sight = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)?.isIntersecting ?? false;
      if (this.engaged) changed();
    });
    sight.observe(node);
    document.addEventListener('visibilitychange', () => this.engaged && changed(), { signal });
    // A finger that scrolls past is cancelled, and so never comes up.
    const touched = (event: Event): void => {
      const passing = event instanceof KeyboardEvent && ['Tab', 'Shift'].includes(event.key);
      if (this.mode === 'hero' && !passing && !aimsAt(event, CONTROLS)) takeOver();
    };
    for (const type of ['pointerup', 'keydown']) node.addEventListener(type, touched, { signal });
    signal.addEventListener('abort', () => {
      sight.disconnect();
      this.#inView = false;
    });
  }
}

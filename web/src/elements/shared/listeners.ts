// What both elements listen for while they are in a document.
import { aimsAt, CONTROLS } from '../../base/dom.js';
import { holdCoach } from '../../coach/loader.js';
import type { Controller } from './controller.js';
import type { View } from './view.js';

/** Input counts anywhere on `surface`. */
export function listen(controller: Controller, view: View, surface: HTMLElement, signal: AbortSignal): void {
  const catchUp = (): void => {
    controller.saver.catchUp();
    controller.show();
  };
  // A page in the back-forward cache or a frozen tab misses storage events.
  for (const type of ['storage', 'pageshow', 'focus']) window.addEventListener(type, catchUp, { signal });

  // After a press anywhere on the game, its buttons too, the keys belong to the board.
  const takeKeys = (event: MouseEvent): void => {
    if (aimsAt(event, CONTROLS) && !(event.composedPath().includes(view.node) && aimsAt(event, 'button')))
      return;
    event.preventDefault();
    view.focus();
  };
  surface.addEventListener('mousedown', takeKeys, { signal });
  controller.selfPlay.attach(
    view.node,
    () => controller.sync(),
    () => controller.takeOver(),
    signal,
  );
  view.speaker.attach(surface, signal);
  holdCoach(signal);
}

/**
 * A swipe starts a fling even where nothing scrolls, and the next tap then only stops that. So the moves of a finger
 * that the game `hasTaken` are cancelled. Two fingers may still zoom.
 */
export function preventFlings(surface: HTMLElement, hasTaken: () => boolean, signal: AbortSignal): void {
  const cancel = (event: TouchEvent): void => {
    if (event.cancelable && event.touches.length === 1 && hasTaken()) event.preventDefault();
  };
  surface.addEventListener('touchmove', cancel, { signal, passive: false });
}

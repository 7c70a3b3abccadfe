// Listens for keys, fingers, gamepads and the loss of focus. The engine decides what each input means.
import { aimsAt, CONTROLS, FIELDS, isFramed } from '../../base/dom.js';
import { watchGamepads } from '../../base/gamepad.js';
import type { BlocksController } from './controller.js';
import { type Steering, watchFingers } from './fingers.js';
import type { BlocksView } from './view.js';

export const POLL_PLAYING_MS = 4;
const POLL_IDLE_MS = 40;

export class Input {
  readonly #element: HTMLElement;
  readonly #controller: BlocksController;
  readonly #view: BlocksView;

  constructor(element: HTMLElement, controller: BlocksController, view: BlocksView) {
    this.#element = element;
    this.#controller = controller;
    this.#view = view;
  }

  /** `page` is the whole page, if the game has it. */
  attach(page: HTMLElement | undefined, signal: AbortSignal): void {
    const keyDown = (event: KeyboardEvent): void => {
      if (this.#keyDown(event)) event.preventDefault();
    };
    const keyUp = ({ code, timeStamp }: KeyboardEvent): void => this.#controller.release(code, timeStamp);
    (page ?? this.#element).addEventListener('keydown', keyDown, { signal });
    (page ?? this.#element).addEventListener('keyup', keyUp, { signal });
    this.#watchFingers(page, signal);
    watchGamepads(
      (code, down) => this.#padChanged(code, down),
      () => (this.#controller.playing ? POLL_PLAYING_MS : POLL_IDLE_MS),
      signal,
    );
    this.#watchFocus(signal);
  }

  /** Says whether the game used the key. */
  #keyDown(event: KeyboardEvent): boolean {
    const controller = this.#controller;
    const { code, timeStamp, repeat } = event;
    if (aimsAt(event, FIELDS)) return false;
    const action = controller.game.action(event);
    if (!controller.playing || controller.selfPlay.engaged) {
      if (['Enter', ' '].includes(event.key) && aimsAt(event, CONTROLS)) return false;
      if (event.key === 'Escape' && !repeat) this.#view.notices.clearAll();
      if (event.key === 'Enter' && !(event.ctrlKey || event.metaKey || event.altKey)) {
        if (!repeat) controller.send('confirm', timeStamp);
        return true;
      }
    }
    if (!action) return false;
    // Only a game that has focus can notice losing it.
    if (!this.#element.matches(':focus-within')) this.#view.focus();
    // The engine repeats keys itself.
    if (!repeat) controller.press(action, code, timeStamp);
    return true;
  }

  #padChanged(code: string, down: boolean): void {
    const controller = this.#controller;
    const time = performance.now();
    const action = controller.game.action({ code });
    if (!down) this.#controller.release(code, time);
    else if (!this.#element.matches(':focus-within') || !document.hasFocus()) return;
    else if (!controller.playing && (code === 'Pad0' || action === 'pause')) controller.send('confirm', time);
    else if (action) controller.press(action, code, time);
  }

  #watchFingers(page: HTMLElement | undefined, signal: AbortSignal): void {
    const controller = this.#controller;
    // On someone else's page, a finger may only be scrolling past.
    const hasFingers = (): boolean =>
      page !== undefined && (!isFramed() || this.#element.matches(':focus-within'));
    const takesOver = (event: PointerEvent): boolean =>
      controller.selfPlay.mode === 'on' &&
      event.pointerType !== 'mouse' &&
      !aimsAt(event, `${CONTROLS}, .card, header, nav`);
    const steering: Steering = {
      takes: (event) => {
        if (hasFingers() && takesOver(event)) controller.takeOver();
        if (event.button !== 0 || aimsAt(event, CONTROLS) || controller.selfPlay.engaged) return false;
        if (hasFingers() && aimsAt(event, '[data-status=ready] .well')) {
          this.#view.focus();
          controller.send('start', event.timeStamp);
        }
        return controller.playing;
      },
      start: (...touch) => controller.game.touchStart(...touch),
      move: (...touch) => controller.input((game) => game.touchMove(...touch)),
      cancel: (finger) => controller.game.touchCancel(finger),
    };
    const surface = page ?? this.#view.node;
    watchFingers(surface, this.#view.board, steering, signal);
    // A finger that scrolls past is cancelled, and so never comes up.
    surface.addEventListener('pointerup', (event) => takesOver(event) && controller.takeOver(), { signal });
  }

  #watchFocus(signal: AbortSignal): void {
    const controller = this.#controller;
    // Autoplay needs no focus.
    const leave = (): void => {
      if (!controller.selfPlay.engaged) controller.stop();
    };
    const stop = (): void => controller.stop();
    // Resuming moves focus from a button that the page has slotted in to the field.
    const focusOut = (event: FocusEvent): unknown =>
      this.#element.contains(event.relatedTarget as Node) || leave();
    this.#element.addEventListener('focusout', focusOut, { signal });
    addEventListener('blur', leave, { signal });
    addEventListener('pagehide', stop, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && stop(), { signal });
    signal.addEventListener('abort', stop);
  }
}

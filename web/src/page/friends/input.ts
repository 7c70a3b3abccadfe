// Keys and gamepads, for a match. The engine decides whose game each is for.

import { aimsAt, FIELDS } from '../../base/dom.js';
import type { Match } from '../../base/engine.js';
import { watchGamepads } from '../../base/gamepad.js';
import { POLL_PLAYING_MS } from '../../elements/blocks/input.js';

/** Does something to the match, and shows what came of it. */
export type Act = (input: (match: Match, now: number) => unknown) => void;

const PAUSE_KEYS = ['Escape', 'Pad9'];

/** `confirm` gets a gamepad's main button, where no game has a use for it. */
export function listen(act: Act, confirm: () => void, signal: AbortSignal): void {
  const pauseOn = (code: string): void =>
    act((match, now) => PAUSE_KEYS.includes(code) && match[match.view().isPaused ? 'resume' : 'pause'](now));
  const keyDown = (event: KeyboardEvent): void => {
    if (aimsAt(event, FIELDS)) return;
    act((match) => match.keyDown(event, undefined, event.repeat, event.timeStamp) && event.preventDefault());
    if (!event.defaultPrevented && !event.repeat) pauseOn(event.code);
  };
  const keyUp = ({ code, timeStamp }: KeyboardEvent): void =>
    act((match) => match.keyUp(code, undefined, timeStamp));
  const padChanged = (code: string, down: boolean, pad: number): void => {
    let isUsed = !down || !document.hasFocus() || document.querySelector('dialog[open]') !== null;
    act((match, now) => {
      if (!down) match.keyUp(code, pad, now);
      isUsed ||= match.keyDown({ code }, pad, false, now);
    });
    if (isUsed) return;
    if (code === 'Pad0') confirm();
    else pauseOn(code);
  };
  document.body.addEventListener('keydown', keyDown, { signal });
  document.body.addEventListener('keyup', keyUp, { signal });
  addEventListener('blur', () => act((match, now) => match.pause(now)), { signal });
  watchGamepads(padChanged, () => POLL_PLAYING_MS, signal);
}

// Arrow buttons and swipes, for a board of 2048 outside its element.

import { ArrowLeft } from 'lucide';
import { DIRECTIONS, MOVE_NAMES } from '../../base/directions.js';
import { button, h } from '../../base/dom.js';
import { type Direction, judgeSwipe, type Options } from '../../base/engine.js';
import { icon } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { type Drag, watchDrags } from '../../elements/merge/drags.js';

/** With the setting off they are still there for screen readers, which keep swipes for themselves. */
export function arrowButtons(options: Options, pressed: (direction: Direction) => void): HTMLElement {
  const arrow = (direction: Direction): HTMLElement =>
    button(
      { class: direction, 'aria-label': say(MOVE_NAMES[direction]), tabindex: -1 },
      () => pressed(direction),
      icon(ArrowLeft),
    );
  return h(
    'div',
    { class: options.get('arrows') === 'on' ? 'practice-arrows' : 'unseen' },
    ...DIRECTIONS.map(arrow),
  );
}

export function watchSwipes(
  surface: HTMLElement,
  options: Options,
  swiped: (direction: Direction) => void,
  signal: AbortSignal,
): void {
  const dragged = ({ dx, dy, milliseconds }: Drag): void => {
    const verdict = judgeSwipe(options, dx, dy, milliseconds);
    if ('direction' in verdict) swiped(verdict.direction);
  };
  watchDrags(surface, () => true, dragged, signal);
}

import { ArrowLeft } from 'lucide';
import { DIRECTIONS } from '../../base/directions.js';
import { button, h } from '../../base/dom.js';
import type { Direction, Options } from '../../base/engine.js';
import { icon } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { MOVE_NAMES } from '../../elements/merge/advice.js';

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

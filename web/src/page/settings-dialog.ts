import { h } from '../shell/dom.js';
import { openDialog } from './dialog.js';
import { Fields } from './fields.js';
import type { MergePage } from './merge-page.js';
import type { Preferences } from './preferences.js';

const THEMES = {
  auto: 'System',
  light: 'Light',
  dark: 'Dark',
  'high-contrast': 'Contrast',
  classic: 'Classic',
};
const EFFECTS = { full: 'Full', calm: 'Calm', off: 'Off' };
const KEYS = {
  Move: 'Arrows, WASD or HJKL',
  Undo: 'Backspace, U or Ctrl+Z',
  Redo: 'Y or Ctrl+Shift+Z',
  'New game': 'N',
  'Keep going, play again': 'Enter',
  'Read cell by cell': 'Shift + arrows',
  'Read the board': 'B',
};

export function openSettings(preferences: Preferences, game: MergePage): void {
  const fields = new Fields(preferences);
  const changeBoard = (): void => game.go();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  openDialog(
    'Settings',
    () => game.element.focus(),
    h(
      'section',
      {},
      fields.size('size', 'Board size', changeBoard),
      fields.percent('four-chance', 'Odds of a 4', changeBoard),
      h(
        'p',
        { class: 'note' },
        'Each size and odds has its own game and best score. Switching loses nothing.',
      ),
    ),
    h(
      'section',
      {},
      fields.choice('theme', 'Theme', THEMES),
      fields.choice('effects', 'Effects', EFFECTS),
      reducedMotion && h('p', { class: 'note' }, 'Your system asks for reduced motion, so effects stay off.'),
      fields.slider('speed', 'Speed', { min: 0.25, max: 4, step: 0.25 }, '×'),
      fields.slider('swipe-distance', 'Swipe distance', { min: 8, max: 200, step: 2 }, ' px'),
    ),
    h(
      'details',
      {},
      h('summary', {}, 'Fine-tune swipes'),
      fields.slider('flick-distance', 'Flick distance', { min: 2, max: 200, step: 2 }, ' px'),
      fields.slider('flick-speed', 'Flick speed', { min: 50, max: 5000, step: 50 }, ' px/s'),
      fields.slider('diagonal-margin', 'Diagonal margin', { min: 0, max: 30, step: 1 }, '°'),
      h(
        'p',
        { class: 'note' },
        'A short swipe still counts if it is a flick. One near a diagonal is refused.',
      ),
    ),
    h(
      'details',
      {},
      h('summary', {}, 'Keys'),
      h(
        'dl',
        {},
        ...Object.entries(KEYS).flatMap(([action, keys]) => [h('dt', {}, action), h('dd', {}, keys)]),
      ),
    ),
  );
}

import { h } from '../shell/dom.js';
import { openDialog } from './dialog.js';
import { Fields, note } from './fields.js';
import type { GamePage } from './game-page.js';
import type { Preferences } from './preferences.js';

const THEMES = {
  auto: 'System',
  light: 'Light',
  dark: 'Dark',
  'high-contrast': 'Contrast',
  classic: 'Classic',
};
const EFFECTS = { full: 'Full', calm: 'Calm', off: 'Off' };

export function openSettings(preferences: Preferences, game: GamePage): void {
  const fields = new Fields(preferences);
  const { before, look, after } = game.settings(fields);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  openDialog(
    'Settings',
    () => game.element.focus(),
    h('section', {}, ...before),
    h(
      'section',
      {},
      fields.choice('theme', 'Theme', THEMES),
      fields.choice('effects', 'Effects', EFFECTS),
      reducedMotion && note('Your system asks for reduced motion, so effects stay off.'),
      fields.slider('speed', 'Effect speed', 0.25, '×'),
      ...look,
    ),
    ...after,
    h(
      'p',
      { class: 'note' },
      'See how it moves, and put it on your own site: ',
      h('a', { href: 'gallery.html' }, 'the gallery'),
      '.',
    ),
  );
}

import { h } from '../base/dom.js';
import { say } from '../base/words.js';
import { openDialog } from './shared/dialog.js';
import { Fields, note } from './shared/fields.js';
import type { GamePage } from './shared/game-page.js';
import type { Preferences } from './shared/preferences.js';

export function openSettings(preferences: Preferences, game: GamePage): void {
  const fields = new Fields(preferences);
  const { before, look, after } = game.settings(fields);
  const themes = {
    auto: say('themeAuto'),
    light: say('themeLight'),
    dark: say('themeDark'),
    'high-contrast': say('themeContrast'),
    classic: say('themeClassic'),
  };
  const effects = { full: say('effectsFull'), calm: say('effectsCalm'), off: say('effectsOff') };
  const { reducedMotion } = preferences.options;
  openDialog(
    say('settings'),
    () => game.element.focus(),
    h('section', {}, ...before),
    h(
      'section',
      {},
      fields.choice('theme', say('theme'), themes),
      fields.choice('effects', say('effects'), effects),
      reducedMotion && note(say('reducedMotionNote')),
      fields.slider('speed', say('effectSpeed'), 0.25, '×'),
      ...look,
    ),
    ...after,
    h(
      'p',
      { class: 'note' },
      say('galleryInvitation'),
      ' ',
      h('a', { href: 'gallery.html' }, say('galleryLink')),
      '.',
    ),
  );
}

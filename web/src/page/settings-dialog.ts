import { type Child, h } from '../base/dom.js';
import { languages } from '../base/engine.js';
import { say } from '../base/words.js';
import type { Games } from './library/games.js';
import { openDialog } from './shared/dialog.js';
import { Fields } from './shared/fields.js';
import { note } from './shared/parts.js';
import { section } from './shared/screen.js';

/** Every part of the page is made again in the new language, by a reload. That would lose a game that is not stored. */
function language(fields: Fields, canReload: boolean): Child[] {
  const names = new Map([
    ['auto', say('languageAuto')],
    ...languages().map(({ code, name }) => [code, name] as const),
  ]);
  const node = fields.list('language', say('language'), [...names.keys()], (code) => names.get(code) ?? code);
  node.addEventListener('change', () => location.reload());
  for (const option of [...node.querySelectorAll('option')].slice(1))
    Object.assign(option, { lang: option.value, translate: false });
  node.querySelector('select')?.toggleAttribute('disabled', !canReload);
  return [node, !canReload && note(say('languageNeedsStorage'))];
}

export function openSettings(games: Games): void {
  const { preferences, current } = games;
  const fields = new Fields(preferences);
  const { before, after } = current.settings(fields);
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
    () => games.refocus(),
    ...before,
    section(
      say('lookAndSound'),
      ...language(fields, !current.controller.game.trouble),
      fields.choice('theme', say('theme'), themes),
      fields.choice('effects', say('effects'), effects),
      reducedMotion && note(say('reducedMotionNote')),
      fields.slider('speed', say('effectSpeed'), 0.25, '×'),
      fields.toggle('sound', say('sound')),
      'vibrate' in navigator && fields.toggle('vibration', say('vibration')),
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

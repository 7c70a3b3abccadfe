import { h, setChildren } from '../base/dom.js';
import { CALENDAR, GRID, HISTORY, icon, iconButton, MUTED, SHARE, SLIDERS, SOUND } from '../base/icons.js';
import { say } from '../base/words.js';
import type { Preferences } from './shared/preferences.js';
import type { Stage } from './stage.js';

export type Actions = Record<'daily' | 'share' | 'games' | 'settings', () => void>;

function switcher(stage: Stage): HTMLElement {
  const links = Object.entries({ 2048: say('mergeName'), blocks: say('blocksName') }).map(([name, text]) =>
    h('a', { href: `#${name}` }, text),
  );
  stage.switched = (name) => {
    for (const link of links) link.setAttribute('aria-current', String(link.hash === `#${name}`));
  };
  const node = h('nav', { class: 'switcher', 'aria-label': say('games') }, ...links);
  node.addEventListener('click', () => stage.current.element.focus());
  return node;
}

function mute(preferences: Preferences): HTMLElement {
  const isMuted = (): boolean => preferences.options.get('sound') === 'off';
  const node = iconButton(
    SOUND,
    say('mute'),
    () => preferences.change({ sound: isMuted() ? 'on' : 'off' }),
    'plain',
  );
  const show = (): void => {
    node.setAttribute('aria-pressed', String(isMuted()));
    setChildren(node, icon(isMuted() ? MUTED : SOUND));
  };
  // The game keeps the keys, and so plays on.
  node.addEventListener('mousedown', (event) => event.preventDefault());
  preferences.onChange(show);
  show();
  return node;
}

export function header(stage: Stage, actions: Actions): HTMLElement {
  const logo = document.querySelector('link[rel=icon]')?.getAttribute('href') ?? '';
  const item = (outline: string, label: string, short: string, action: () => void): HTMLElement => {
    const node = iconButton(outline, label, action, 'plain');
    node.append(h('span', {}, short));
    return node;
  };
  return h(
    'header',
    {},
    h('h1', {}, h('img', { src: logo, alt: '', width: 24, height: 24 }), h('span', {}, 'Tilefall')),
    switcher(stage),
    h(
      'nav',
      { class: 'menu', 'aria-label': say('menu') },
      item(CALENDAR, say('dailyGame'), say('daily'), actions.daily),
      item(SHARE, say('challengeFriend'), say('challenge'), actions.share),
      item(HISTORY, say('pastGames'), say('pastGames'), actions.games),
      item(SLIDERS, say('settings'), say('settings'), actions.settings),
      h('a', { class: 'button plain roomy', href: 'gallery.html' }, icon(GRID), say('gallery')),
      mute(stage.preferences),
    ),
  );
}

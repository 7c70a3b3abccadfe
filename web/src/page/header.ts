import { h, setChildren } from '../shell/dom.js';
import { CALENDAR, GRID, HISTORY, icon, iconButton, MUTED, SHARE, SLIDERS, SOUND } from '../shell/icons.js';
import type { Preferences } from './preferences.js';
import type { Stage } from './stage.js';

export type Actions = Record<'daily' | 'share' | 'games' | 'settings', () => void>;

function switcher(stage: Stage): HTMLElement {
  const links = Object.entries({ 2048: '2048', blocks: 'Blocks' }).map(([name, text]) =>
    h('a', { href: `#${name}` }, text),
  );
  stage.switched = (name) => {
    for (const link of links) link.setAttribute('aria-current', String(link.hash === `#${name}`));
  };
  const node = h('nav', { class: 'switcher', 'aria-label': 'Games' }, ...links);
  node.addEventListener('click', () => stage.current.element.focus());
  return node;
}

function mute(preferences: Preferences): HTMLElement {
  const isMuted = (): boolean => preferences.settings.get('sound') === 'off';
  const node = iconButton(
    SOUND,
    'Mute',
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

export function header(stage: Stage, preferences: Preferences, actions: Actions): HTMLElement {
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
      { class: 'menu', 'aria-label': 'Menu' },
      item(CALENDAR, 'Daily game', 'Daily', actions.daily),
      item(SHARE, 'Challenge a friend', 'Challenge', actions.share),
      item(HISTORY, 'Past games', 'Past games', actions.games),
      item(SLIDERS, 'Settings', 'Settings', actions.settings),
      h('a', { class: 'button plain roomy', href: 'gallery.html' }, icon(GRID), 'Gallery'),
      mute(preferences),
    ),
  );
}

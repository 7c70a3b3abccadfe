import { h } from '../shell/dom.js';
import { CALENDAR, HISTORY, iconButton, SHARE, SLIDERS } from '../shell/icons.js';

export type Actions = Record<'daily' | 'share' | 'games' | 'settings', () => void>;

export function header(actions: Actions): HTMLElement {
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
    h(
      'nav',
      { 'aria-label': 'Menu' },
      item(CALENDAR, 'Daily game', 'Daily', actions.daily),
      item(SHARE, 'Challenge a friend', 'Challenge', actions.share),
      item(HISTORY, 'Past games', 'Games', actions.games),
      item(SLIDERS, 'Settings', 'Settings', actions.settings),
    ),
  );
}

// Around everything: the three places, the choice of a game, and the menu.
import {
  CalendarDays,
  ChartNoAxesColumnIncreasing,
  Gamepad2,
  GraduationCap,
  LayoutGrid,
  Settings2,
  Share2,
  Users,
  Volume2,
  VolumeX,
} from 'lucide';
import { button, h, setAttribute, setChildren } from '../base/dom.js';
import { type IconNode, icon, labelledButton } from '../base/icons.js';
import { say } from '../base/words.js';
import { openSettings } from './settings-dialog.js';
import { today } from './shared/dates.js';
import type { Preferences } from './shared/preferences.js';
import type { Stage } from './stage.js';

const ITEM = 'stacked plain';

function link(shape: IconNode, label: string, href: string, style = ''): HTMLAnchorElement {
  return h('a', { class: `button ${ITEM} ${style}`, href }, icon(shape), h('span', {}, label));
}

function sound(preferences: Preferences): HTMLElement {
  const isOn = (): boolean => preferences.options.get('sound') === 'on';
  const node = button({ class: `${ITEM} sound` }, () => preferences.change({ sound: isOn() ? 'off' : 'on' }));
  const show = (): void => {
    setAttribute(node, 'aria-pressed', isOn());
    setChildren(node, icon(isOn() ? Volume2 : VolumeX), h('span', {}, say('sound')));
  };
  // The game keeps the keys, and so plays on.
  node.addEventListener('mousedown', (event) => event.preventDefault());
  preferences.onChange(show);
  show();
  return node;
}

export function frame(stage: Stage): HTMLElement {
  const logo = document.querySelector('link[rel=icon]')?.getAttribute('href') ?? '';
  const places = {
    play: link(Gamepad2, say('play'), '#2048'),
    learn: link(GraduationCap, say('learn'), '#learn'),
    progress: link(ChartNoAxesColumnIncreasing, say('progress'), '#progress'),
  };
  const games = [h('a', { href: '#2048' }, say('mergeName')), h('a', { href: '#blocks' }, say('blocksName'))];
  const switcher = h('nav', { class: 'switcher', 'aria-label': say('games') }, ...games);
  const modes = link(LayoutGrid, say('modes'), '#modes/2048', 'of-game');
  // A link to where the player already is changes no address, but should still give the keys back.
  for (const node of [switcher, places.play]) node.addEventListener('click', () => stage.refocus());

  stage.moved = (place) => {
    const { name } = stage.current;
    for (const [one, node] of Object.entries(places))
      setAttribute(node, 'aria-current', one === place && 'page');
    for (const node of games) setAttribute(node, 'aria-current', node.hash === `#${name}`);
    places.play.href = stage.gameFragment;
    modes.href = `#modes/${name}`;
  };
  return h(
    'header',
    { class: 'scaled' },
    h('h1', {}, h('img', { src: logo, alt: '' }), 'Tilefall'),
    h('nav', { class: 'places', 'aria-label': say('places') }, ...Object.values(places)),
    switcher,
    h(
      'nav',
      { class: 'menu', 'aria-label': say('menu') },
      labelledButton(
        CalendarDays,
        say('daily'),
        () => stage.current.go(`daily=${today()}`),
        `${ITEM} of-game daily`,
      ),
      modes,
      link(Users, say('friends'), '#friends', 'of-game friends'),
      labelledButton(Share2, say('share'), () => stage.share(), `${ITEM} of-game`),
      sound(stage.preferences),
      labelledButton(Settings2, say('settings'), () => openSettings(stage), ITEM),
    ),
  );
}

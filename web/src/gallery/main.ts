// The entry of gallery.html.
import '../index.js';
import { loadEngine, Settings } from '../engine.js';
import boardStyles from '../merge/board.css';
import { SETTINGS_KEY, STORAGE_KEY } from '../page/storage-keys.js';
import controls from '../shell/controls.css';
import { adoptStyles, h } from '../shell/dom.js';
import { readSystem, watchSystem } from '../shell/system.js';
import theme from '../shell/theme.css';
import { openStore } from '../storage/store.js';
import { causeOf, fill, TEXT } from '../text.js';
import { bursts, collapse, fold, rewind, stretch } from './board-scenes.js';
import { colours } from './colour-scene.js';
import { blocksHero, hero, quickPlayer } from './element-scenes.js';
import galleryStyles from './gallery.css';
import { panel, type Scene } from './panel.js';
import sceneStyles from './scenes.css';
import { snippet } from './snippet.js';
import { swipes } from './swipe-scene.js';

function introduction(): HTMLElement {
  const logo = document.querySelector('link[rel=icon]')?.getAttribute('href') ?? '';
  const tags = '<script src="tilefall.js"></script>\n<tilefall-2048></tilefall-2048>';
  return h(
    'header',
    {},
    h(
      'nav',
      { 'aria-label': 'Games' },
      h('span', { class: 'brand' }, h('img', { src: logo, alt: '', width: 24, height: 24 }), 'Tilefall'),
      h('a', { class: 'button', href: 'index.html#2048' }, 'Play 2048'),
      h('a', { class: 'button', href: 'index.html#blocks' }, 'Play Blocks'),
    ),
    h(
      'div',
      { class: 'pitch' },
      h('h1', {}, 'Two games. ', h('span', {}, 'One tag each.')),
      h(
        'p',
        {},
        'Every panel here is the real engine, running. Change its settings, and copy the tag to your own page.',
      ),
      snippet('the first two lines', () => tags).node,
    ),
  );
}

async function main(): Promise<void> {
  const [store] = await Promise.all([openStore(STORAGE_KEY), loadEngine()]);
  adoptStyles(document, theme, controls, boardStyles, galleryStyles, sceneStyles);
  const settings = new Settings();
  settings.read(store.get(SETTINGS_KEY) ?? settings.text());
  const chosenTheme = settings.get('theme');
  const themed = (scene: Scene): Scene =>
    chosenTheme === 'auto' ? scene : { ...scene, attributes: { ...scene.attributes, theme: chosenTheme } };
  const paint = (): void => {
    readSystem(settings);
    document.documentElement.dataset.theme = settings.theme;
  };
  watchSystem(paint);
  paint();
  const section = (title: string, ...panels: HTMLElement[]): HTMLElement =>
    h('section', {}, h('h2', {}, title), h('div', { class: 'panels' }, ...panels));
  const scenes = [fold, stretch, swipes, rewind, colours, bursts, quickPlayer, collapse];
  document.body.append(
    introduction(),
    h(
      'main',
      {},
      section('Heroes for a landing page', panel(themed(hero)), panel(themed(blocksHero))),
      section('How 2048 moves', ...scenes.map((scene, index) => panel(themed(scene), String(index + 1)))),
    ),
  );
}

main().catch((error: unknown) => {
  document.body.append(h('p', { role: 'alert' }, fill(TEXT.noEngine, { cause: causeOf(error) })));
});

// The entry of gallery.html.
import '../elements/both.js';
import { GALLERY } from '../../generated/phrases.js';
import controls from '../base/controls.css';
import { adoptStyles, h } from '../base/dom.js';
import { Options } from '../base/engine.js';
import { addFont } from '../base/font.js';
import { causeOf } from '../base/format.js';
import { speakOnPage } from '../base/language.js';
import { readSystem, watchSystem } from '../base/system.js';
import theme from '../base/theme.css';
import { addPhrases, Phrases, say } from '../base/words.js';
import boardStyles from '../elements/merge/board.css';
import { PAGE_KEY } from '../storage/page-key.js';
import { openProfile } from '../storage/profile.js';
import { bursts, collapse, fold, rewind, stretch } from './board-scenes.js';
import { colours } from './colour-scene.js';
import { blocksHero, hero, quickPlayer } from './element-scenes.js';
import galleryStyles from './gallery.css';
import { introduction } from './introduction.js';
import { panel, type Scene } from './panel.js';
import sceneStyles from './scenes.css';
import { swipes } from './swipe-scene.js';

async function main(): Promise<void> {
  addPhrases(GALLERY);
  addFont();
  const [stored, nowhere] = await Promise.all([openProfile(PAGE_KEY), openProfile(null)]);
  adoptStyles(document, theme, controls, boardStyles, galleryStyles, sceneStyles);
  const options = new Options(new Phrases());
  stored.readSettings(options);
  await speakOnPage(options.get('language'));
  const chosenTheme = options.get('theme');
  const themed = (scene: Scene): Scene =>
    chosenTheme === 'auto' ? scene : { ...scene, attributes: { ...scene.attributes, theme: chosenTheme } };
  const paint = (): void => {
    readSystem(options);
    document.documentElement.dataset.theme = options.theme;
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
      section(say('galleryHeroes'), panel(themed(hero), nowhere), panel(themed(blocksHero), nowhere)),
      section(
        say('galleryMotion'),
        ...scenes.map((scene, index) => panel(themed(scene), nowhere, String(index + 1))),
      ),
    ),
  );
}

main().catch((error: unknown) => {
  document.body.append(h('p', { role: 'alert' }, say('noEngine', { cause: causeOf(error) })));
});

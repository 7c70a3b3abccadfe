// The entry of index.html.
import '../index.js';
import { loadEngine } from '../engine.js';
import boardStyles from '../merge/board.css';
import controls from '../shell/controls.css';
import { adoptStyles, aimsAt, CONTROLS, h } from '../shell/dom.js';
import theme from '../shell/theme.css';
import { openStore } from '../storage/store.js';
import { causeOf, fill, TEXT } from '../text.js';
import dialogStyles from './dialog.css';
import { GamesDialog } from './games-dialog.js';
import { header } from './header.js';
import { acceptDrops } from './import.js';
import { makeInstallable } from './install.js';
import { MergePage } from './merge-page.js';
import pageStyles from './page.css';
import { Preferences } from './preferences.js';
import { openSettings } from './settings-dialog.js';
import { openShare } from './share-dialog.js';

const STORAGE_KEY = 'page';

async function main(): Promise<void> {
  const [store] = await Promise.all([openStore(STORAGE_KEY), loadEngine()]);
  adoptStyles(document, theme, controls, boardStyles, pageStyles, dialogStyles);

  const preferences = new Preferences(store);
  const game = new MergePage(STORAGE_KEY, preferences);
  const games = new GamesDialog(game);
  const actions = {
    daily: () => game.playDaily(),
    share: () => openShare(game),
    games: () => games.open(),
    settings: () => openSettings(preferences, game),
  };
  document.body.append(header(actions), h('main', {}, game.element));
  game.element.focus();

  await game.element.ready;
  preferences.reportTo((notice) => game.fail(notice));
  acceptDrops(game);
  blockEdgeGestures();
  makeInstallable((notice) => game.notify(notice));
}

/** Safari takes a swipe from the screen's edge as Back, whatever the CSS says, unless the touch is cancelled. */
function blockEdgeGestures(): void {
  const EDGE = 24;
  const cancel = (event: TouchEvent): void => {
    const x = event.touches[0]?.clientX ?? EDGE;
    const nearEdge = x < EDGE || x > innerWidth - EDGE;
    if (nearEdge && event.cancelable && event.touches.length === 1 && !aimsAt(event, CONTROLS))
      event.preventDefault();
  };
  document.body.addEventListener('touchstart', cancel, { passive: false });
}

main().catch((error: unknown) => {
  document.body.append(h('p', { role: 'alert' }, fill(TEXT.noEngine, { cause: causeOf(error) })));
});

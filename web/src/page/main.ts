// The entry of index.html.
import '../index.js';
import blocksStyles from '../blocks/board.css';
import { loadEngine } from '../engine.js';
import mergeStyles from '../merge/board.css';
import controls from '../shell/controls.css';
import { adoptStyles, aimsAt, CONTROLS, h } from '../shell/dom.js';
import theme from '../shell/theme.css';
import { openStore } from '../storage/store.js';
import { causeOf, fill, formatNumber, TEXT } from '../text.js';
import blocksDialogStyles from './blocks/dialogs.css';
import dialogStyles from './dialog.css';
import fieldStyles from './fields.css';
import gamesStyles from './games-dialog.css';
import { GamesDialog } from './games-dialog.js';
import { header } from './header.js';
import { acceptDrops } from './import.js';
import { makeInstallable } from './install.js';
import boardEntryStyles from './merge/board-dialog.css';
import pageStyles from './page.css';
import { Preferences } from './preferences.js';
import reviewStyles from './review/review.css';
import { openSettings } from './settings-dialog.js';
import { openShare } from './share-dialog.js';
import { Stage } from './stage.js';
import { STORAGE_KEY } from './storage-keys.js';
import viewerStyles from './viewer.css';

async function main(): Promise<void> {
  const loading = Promise.all([openStore(STORAGE_KEY), loadEngine()]);
  // Meanwhile, what needs neither is made ready. The first number format takes milliseconds to build.
  formatNumber(0);
  adoptStyles(
    document,
    theme,
    controls,
    mergeStyles,
    blocksStyles,
    pageStyles,
    dialogStyles,
    fieldStyles,
    gamesStyles,
    blocksDialogStyles,
    boardEntryStyles,
    viewerStyles,
    reviewStyles,
  );

  const [store] = await loading;
  const preferences = new Preferences(store);
  const stage = new Stage(preferences);
  const actions = {
    daily: () => stage.current.playDaily(),
    share: () => openShare(stage.current),
    games: () => new GamesDialog(stage).open(),
    settings: () => openSettings(preferences, stage.current),
  };
  document.body.append(header(stage, preferences, actions), stage.node);

  await stage.follow();
  preferences.reportTo((notice) => stage.current.fail(notice));
  acceptDrops(stage);
  blockEdgeGestures();
  makeInstallable((notice) => stage.current.notify(notice));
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

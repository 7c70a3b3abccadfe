// The entry of index.html.
import '../elements/both.js';
import { PAGE } from '../../generated/phrases.js';
import controls from '../base/controls.css';
import { adoptStyles, aimsAt, CONTROLS, h, isFramed } from '../base/dom.js';
import { causeOf, formatNumber } from '../base/format.js';
import theme from '../base/theme.css';
import { addPhrases, say } from '../base/words.js';
import blocksStyles from '../elements/blocks/board.css';
import mergeStyles from '../elements/merge/board.css';
import { PAGE_KEY } from '../storage/page-key.js';
import { openProfile } from '../storage/profile.js';
import blocksDialogStyles from './blocks/dialogs.css';
import { header } from './header.js';
import { makeInstallable } from './install.js';
import gamesStyles from './library/games-dialog.css';
import { GamesDialog } from './library/games-dialog.js';
import { acceptDrops } from './library/import-dialog.js';
import { askToPersist } from './library/persistence.js';
import boardEntryStyles from './merge/board-dialog.css';
import pageStyles from './page.css';
import reviewStyles from './review/review.css';
import { openSettings } from './settings-dialog.js';
import { openShare } from './share-dialog.js';
import { today } from './shared/dates.js';
import dialogStyles from './shared/dialog.css';
import fieldStyles from './shared/fields.css';
import viewerStyles from './shared/viewer.css';
import { Stage } from './stage.js';

async function main(): Promise<void> {
  const loading = openProfile(PAGE_KEY);
  // Meanwhile, what needs no engine is made ready. The first number format takes milliseconds to build.
  formatNumber(0);
  addPhrases(PAGE);
  document.documentElement.classList.toggle('framed', isFramed());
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

  const stage = new Stage(await loading);
  const actions = {
    daily: () => stage.current.go(`daily=${today()}`),
    share: () => openShare(stage.current),
    games: () => new GamesDialog(stage).open(),
    settings: () => openSettings(stage.preferences, stage.current),
  };
  document.body.append(header(stage, actions), stage.node);

  await stage.follow();
  acceptDrops(stage);
  askToPersist(stage);
  if (!isFramed()) blockEdgeGestures();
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
  document.body.append(h('p', { role: 'alert' }, say('noEngine', { cause: causeOf(error) })));
});

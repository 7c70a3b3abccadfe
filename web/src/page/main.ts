// The entry of index.html.
import '../elements/both.js';
import { PAGE } from '../../generated/phrases.js';
import { adoptStyles, aimsAt, CONTROLS, h, isFramed } from '../base/dom.js';
import { addFont } from '../base/font.js';
import { causeOf, formatNumber } from '../base/format.js';
import { speakOnPage } from '../base/language.js';
import { addPhrases, say } from '../base/words.js';
import { PAGE_KEY } from '../storage/page-key.js';
import { openProfile } from '../storage/profile.js';
import { frame } from './frame.js';
import { makeInstallable } from './install.js';
import { acceptFiles, takeSharedFiles } from './library/import-dialog.js';
import { askToPersist } from './library/persistence.js';
import { Preferences } from './shared/preferences.js';
import { Stage } from './stage.js';
import { STYLES } from './styles.js';

async function main(): Promise<void> {
  const loading = openProfile(PAGE_KEY);
  // Meanwhile, what needs no engine is made ready. The first number format takes milliseconds to build.
  formatNumber(0);
  addPhrases(PAGE);
  document.documentElement.classList.toggle('framed', isFramed());
  addFont();
  adoptStyles(document, ...STYLES);

  const profile = await loading;
  const preferences = new Preferences(profile);
  await speakOnPage(preferences.options.get('language'));
  const stage = new Stage(profile, preferences);
  document.body.append(frame(stage), stage.node);

  const isShared = location.hash === '#shared';
  if (isShared) history.replaceState(null, '', '#2048');
  await stage.follow();
  acceptFiles(stage);
  if (isShared) takeSharedFiles(stage);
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
    if (
      nearEdge &&
      event.cancelable &&
      event.touches.length === 1 &&
      !aimsAt(event, `${CONTROLS}, main > .screen`)
    )
      event.preventDefault();
  };
  document.body.addEventListener('touchstart', cancel, { passive: false });
}

main().catch((error: unknown) => {
  document.body.append(h('p', { role: 'alert' }, say('noEngine', { cause: causeOf(error) })));
});

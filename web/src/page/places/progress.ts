// Progress: the streak, habits and charts, the player's bests and milestones, and every past game.
import { button, h, setChildren } from '../../base/dom.js';
import type { BestRow, Overview } from '../../base/engine.js';
import { causeOf, formatResult } from '../../base/format.js';
import { say } from '../../base/words.js';
import type { Games } from '../library/games.js';
import { PastGames } from '../library/past-games.js';
import { milestoneSection, trendSections } from '../progress/overview.js';
import { catchUp } from '../shared/catch-up.js';
import { screen, section, titleBar } from '../shared/screen.js';

function bestCard({ name, result, timed, assisted }: BestRow): HTMLElement {
  return h(
    'li',
    { class: assisted ? 'best-card assisted' : 'best-card' },
    h('span', {}, name),
    ' ',
    h('b', {}, formatResult(timed, result)),
    ' ',
    assisted && h('span', { class: 'badge' }, say('badgeAssisted')),
  );
}

/** With `freesSpace`, it opens on the way to delete games. */
export function progressScreen(games: Games, freesSpace: boolean, signal: AbortSignal): HTMLElement {
  const bests = h('ul', { class: 'cards bests' });
  const showBests = (): void => {
    const rows = games.profile.bests(games.preferences.options);
    setChildren(
      bests,
      ...rows.map(bestCard),
      rows.length === 0 && h('li', { class: 'empty-note' }, say('noBests')),
    );
  };
  // A restore or an import changes more than the list.
  let update = showBests;
  const pastGames = new PastGames(games, freesSpace, () => update());
  signal.addEventListener('abort', () => games.profile.forgetDeleted());
  showBests();
  const past = section(say('pastGames'), pastGames.node);
  if (freesSpace) return screen('progress', titleBar(say('progress')), past);

  const [trends, milestones] = [h('div', { class: 'trends', 'aria-busy': 'true' }), h('div')];
  const { options } = games.preferences;
  const show = (overview: Overview): void => {
    setChildren(trends, ...trendSections(overview, options));
    setChildren(milestones, milestoneSection(overview, options));
  };
  games.current.controller.saver.flush();
  update = () => {
    showBests();
    catchUp(games.profile, options, show, signal)
      .catch((error) =>
        trends.append(h('p', { class: 'error' }, say('storageFailed', { cause: causeOf(error) }))),
      )
      .then(() => trends.setAttribute('aria-busy', 'false'));
  };
  update();
  const toPast = button({}, () => past.scrollIntoView(), say('pastGames'));
  return screen(
    'progress graded',
    titleBar(say('progress'), undefined, toPast),
    trends,
    section(say('yourBests'), bests),
    milestones,
    past,
  );
}

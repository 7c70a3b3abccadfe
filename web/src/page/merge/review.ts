// A game of 2048 as the review dialog sees it.
import type { ReviewedMove } from '../../coach/protocol.js';
import type { Settings } from '../../engine.js';
import { h, setChildren } from '../../shell/dom.js';
import { ARROW, icon } from '../../shell/icons.js';
import { openReview } from '../review/dialog.js';
import type { MergePage } from './page.js';

const METHOD =
  'The outlook is the chance that a steady player, who slips once in ten moves, would last about 200 more. ' +
  'A choice is graded by what it took from the outlook, before the new tile brought its luck. ' +
  'Accuracy is the share that you kept of what was at stake, move by move.';

export function reviewMerge(page: MergePage, text: string, settings: Settings): void {
  const session = page.read(text);
  const timeline = page.timeline(session);
  const ways = h('div', { 'aria-hidden': 'true' });
  timeline.node.querySelector('.board')?.append(ways);
  const way = (direction: string, grade: string): HTMLElement =>
    h('div', { class: `way ${direction} ${grade}` }, icon(ARROW));

  const mark = ({ played, best, grade }: ReviewedMove<string>): void =>
    setChildren(ways, way(played, grade), best !== played && way(best, 'best'));
  const playFrom = (index: number): void => page.open(session.takenBack(index, settings));
  const closed = (): void => {
    session.free();
    page.refocus();
  };
  const contrast = ({ best, played }: ReviewedMove): string => `${best}, not ${played}`;
  openReview({ replay: text, timeline, method: METHOD, mark, contrast, playFrom, closed });
}

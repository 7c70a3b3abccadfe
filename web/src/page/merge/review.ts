// A game of 2048 as the review dialog sees it.
import { h, setChildren } from '../../base/dom.js';
import type { Options } from '../../base/engine.js';
import { ARROW, icon } from '../../base/icons.js';
import { say } from '../../base/words.js';
import type { ReviewedMove } from '../../coach/protocol.js';
import { openReview } from '../review/dialog.js';
import { timeline } from './timeline.js';

export function reviewMerge(
  replay: string,
  options: Options,
  playFrom: (moves: number) => void,
  closed: () => void,
): void {
  const { node, show, attach } = timeline(replay, options);
  const ways = h('div', { 'aria-hidden': 'true' });
  node.querySelector('.board')?.append(ways);
  const way = (direction: string, grade: string): HTMLElement =>
    h('div', { class: `way ${direction} ${grade}` }, icon(ARROW));
  openReview({
    replay,
    timeline: { node, unit: 'move', show: (moves) => show(moves, false), attach },
    method: say('mergeMethod'),
    mark: ({ played, best, grade }: ReviewedMove) =>
      setChildren(ways, way(played, grade), best !== played && way(best, 'best')),
    playFrom,
    closed,
  });
}

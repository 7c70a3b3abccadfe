// A game of 2048 as its review shows it.
import { h, setChildren } from '../../base/dom.js';
import type { Options } from '../../base/engine.js';
import { say } from '../../base/words.js';
import type { MergeReview, Review, ReviewedMove } from '../../coach/protocol.js';
import { boardInAddress, drillAddress, lessonAddress } from '../shared/route.js';
import type { ReviewBoard } from '../shared/timeline.js';
import { gradedArrow } from './graded-arrow.js';
import { timeline } from './timeline.js';

export function mergeReviewBoard(replay: string, options: Options): ReviewBoard {
  const { node, board, rows, show, attach } = timeline(replay, options);
  const arrows = board.node.appendChild(h('div', { 'aria-hidden': 'true' }));
  return {
    node,
    unit: 'move',
    method: say('mergeMethod'),
    attach,
    lessonAddress,
    links: () => ({ drillThis: drillAddress(boardInAddress(rows())) }),
    show(index, move) {
      const { played, best, grade, cells } = move as ReviewedMove;
      show(index, false);
      board.pointAt(cells);
      setChildren(arrows, gradedArrow(played, grade), best !== played && gradedArrow(best, 'best'));
    },
  };
}

export function mergeLesson(review: Review): string {
  const { lessons, moves, moments, story } = review as MergeReview;
  const worst = moves[(moments[0] ?? 0) - 1];
  if (lessons[0] || !worst) return lessons[0]?.text ?? story;
  return say('mergeLesson', { number: worst.move, played: worst.played, reason: worst.reason });
}

// A game of Blocks as the review dialog sees it.
import { h } from '../../base/dom.js';
import { BlocksViewer, type Options } from '../../base/engine.js';
import { say } from '../../base/words.js';
import type { ReviewedPiece } from '../../coach/protocol.js';
import { openReview } from '../review/dialog.js';
import { Display } from './display.js';

export function reviewBlocks(
  replay: string,
  options: Options,
  playFrom: (pieces: number) => void,
  closed: () => void,
): void {
  const [viewer, display] = [new BlocksViewer(replay, options), new Display(options)];
  const { node, board, attach } = display;
  node.append(h('p', { class: 'note legend', 'aria-hidden': 'true' }, say('blocksLegend')));
  const show = (index: number): void => {
    viewer.seekPiece(index);
    display.show(viewer);
  };
  const mark = ({ played, best }: ReviewedPiece): void => {
    board.sceneOf = () => viewer.reviewScene(played, best);
  };
  const end = (): void => {
    viewer.free();
    closed();
  };
  openReview({
    replay,
    timeline: { node, unit: 'piece', show, attach },
    method: say('blocksMethod'),
    mark,
    playFrom,
    closed: end,
  });
}

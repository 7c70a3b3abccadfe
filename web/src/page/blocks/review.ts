// A game of Blocks as the review dialog sees it.
import type { BlocksPiece } from '../../../package/tilefall.js';
import type { ReviewedMove } from '../../coach/protocol.js';
import type { Settings } from '../../engine.js';
import { h } from '../../shell/dom.js';
import { openReview } from '../review/dialog.js';
import { Display } from './display.js';
import type { BlocksPage } from './page.js';

const METHOD =
  'For each piece the bot looks through the previews from your placement and from its own, and plays for the aim ' +
  'of the mode. The outlook runs from topping out to the best of stacks, and a placement is graded by what it took ' +
  'from it. Accuracy counts 100 for the best placement and 0 for a blunder.';

const flat = ({ cells }: BlocksPiece): Int32Array => new Int32Array(cells.flat());

export function reviewBlocks(page: BlocksPage, text: string, settings: Settings): void {
  const session = page.read(text);
  const display = new Display(session, settings);
  const { node, board, attach } = display;
  node.append(h('p', { class: 'note legend', 'aria-hidden': 'true' }, 'Pale: yours. Dotted: better.'));
  const show = (index: number): void => {
    session.watchPiece(index);
    display.show(session.facts());
  };
  const mark = ({ played, best }: ReviewedMove<BlocksPiece>): void => {
    board.sceneOf = () => session.reviewScene(played.kind, flat(played), best.kind, flat(best));
  };
  openReview({
    replay: text,
    timeline: { node, unit: 'piece', show, attach },
    method: METHOD,
    mark,
    contrast: ({ better = '' }) => `Try ${better}`,
    playFrom: () => page.open(session.fork(settings)),
    closed: () => {
      session.free();
      page.refocus();
    },
  });
}

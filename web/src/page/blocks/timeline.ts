import { button } from '../../base/dom.js';
import { BlocksViewer, type Options } from '../../base/engine.js';
import { formatTime } from '../../base/format.js';
import { say } from '../../base/words.js';
import type { Timeline } from '../shared/timeline.js';
import { Display } from './display.js';
import { openFumen } from './fumen-dialog.js';

/** A game of Blocks by the millisecond. */
export function timeline(text: string, options: Options): Timeline {
  const [viewer, display] = [new BlocksViewer(text, options), new Display(options)];
  const { length } = viewer;
  let facts = viewer.facts();

  const show = (time: number, playing: boolean): string => {
    if (!playing) viewer.seek(time);
    const outcome = playing && viewer.advance(time, performance.now());
    if (outcome) display.board.callOut(outcome);
    if (outcome || !playing) facts = viewer.facts();
    display.show(viewer, facts);
    return say('blocksCaption', {
      time: formatTime(time, 1),
      length: formatTime(length, 1),
      lines: facts.lines,
      score: facts.score,
    });
  };
  const attach = (signal: AbortSignal): void => {
    display.attach(signal);
    signal.addEventListener('abort', () => viewer.free());
  };
  const exports = [button({}, () => openFumen(viewer), say('fumen'))];
  return {
    node: display.node,
    unit: 'second',
    length,
    start: length,
    step: 1000,
    perSecond: 1000,
    exports,
    show,
    attach,
  };
}

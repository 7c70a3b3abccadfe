import { Board } from '../../blocks/board.js';
import { offers } from '../../blocks/names.js';
import type { BlocksSession, Settings } from '../../engine.js';
import { h } from '../../shell/dom.js';
import { Words } from '../../shell/words.js';
import { fill, formatTime } from '../../text.js';
import type { Timeline } from '../viewer.js';

/** A game of Blocks by the millisecond. */
export function timeline(session: BlocksSession, settings: Settings): Timeline {
  const node = h('div', { class: 'blocks' });
  const board = new Board(node, new Words());
  const length = session.time;
  let facts = session.facts();
  const hold = h('div', { class: 'tray' }, 'Hold', board.hold.canvas);
  const trays = h('div', { class: 'trays' }, h('div', { class: 'tray' }, 'Next', board.next.canvas));
  if (offers(facts, 'hold')) trays.append(hold);
  node.append(h('div', { class: 'layout' }, board.well.node, trays));
  board.restyle(settings);

  const show = (time: number, playing: boolean): string => {
    const outcome = session.watch(time, playing, performance.now());
    if (outcome) board.callOut(outcome);
    if (outcome || !playing) facts = session.facts();
    board.show(session, facts);
    const clock = { time: formatTime(time, 1), length: formatTime(length, 1) };
    return fill('{time} of {length} · {lines} lines · {score} points', {
      ...clock,
      lines: facts.lines,
      score: facts.score,
    });
  };
  const attach = (signal: AbortSignal): void => board.attach(signal);
  return { node, unit: 'second', length, start: length, step: 1000, perSecond: 1000, show, attach };
}

import type { BlocksSession, Settings } from '../../engine.js';
import { fill, formatTime } from '../../text.js';
import type { Timeline } from '../viewer.js';
import { Display } from './display.js';

/** A game of Blocks by the millisecond. */
export function timeline(session: BlocksSession, settings: Settings): Timeline {
  const display = new Display(session, settings);
  const { node, board, attach } = display;
  const length = session.time;
  let facts = session.facts();

  const show = (time: number, playing: boolean): string => {
    const outcome = session.watch(time, playing, performance.now());
    if (outcome) board.callOut(outcome);
    if (outcome || !playing) facts = session.facts();
    display.show(facts);
    const clock = { time: formatTime(time, 1), length: formatTime(length, 1) };
    return fill('{time} of {length} · {lines} {unit} · {score} points', {
      ...clock,
      lines: facts.lines,
      unit: facts.lines === 1 ? 'line' : 'lines',
      score: facts.score,
    });
  };
  return { node, unit: 'second', length, start: length, step: 1000, perSecond: 1000, show, attach };
}

import { KINDS } from '../../blocks/brush.js';
import { describeMode } from '../../blocks/names.js';
import { type BlocksSession, blockFills, type Settings } from '../../engine.js';
import { Words } from '../../shell/words.js';
import { formatNumber, formatTime } from '../../text.js';
import { type Summary, summary } from '../summary.js';

export function summarise(session: BlocksSession, settings: Settings): Summary {
  const facts = session.facts();
  const { field, race, won, time, score, lines, status, assisted } = facts;
  const fills = blockFills(settings);
  const cells = (facts.veiled ? [] : field).flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      letter === '.' ? [] : { x, y, fill: fills.at(KINDS.indexOf(letter)) ?? 0 },
    ),
  );
  const points = `${formatNumber(score)} points`;
  const timed = race && won;
  return summary({
    session,
    state: { won: false, over: status === 'over', assisted },
    headline: timed ? formatTime(time) : points,
    details: [
      describeMode(facts, new Words()).name,
      `${formatNumber(lines)} ${lines === 1 ? 'line' : 'lines'}`,
      timed ? points : formatTime(time, 0),
      status === 'over' && !won && race && 'topped out',
      facts.mode === 'versus' && `level ${facts.level}`,
    ],
    grid: { rows: field.length, columns: field[0]?.length ?? 0, cells },
  });
}

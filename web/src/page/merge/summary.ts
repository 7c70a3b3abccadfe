import type { MergeSession } from '../../engine.js';
import { readScene } from '../../merge/scene.js';
import { formatNumber, percentOf } from '../../text.js';
import { type Summary, summary } from '../summary.js';

export function summarise(session: MergeSession): Summary {
  const { score, moves, rows, columns, fourChance } = session;
  return summary({
    session,
    state: session,
    headline: `${formatNumber(score)} points`,
    details: [
      `${rows}×${columns}`,
      fourChance !== '0.1' && `${percentOf(fourChance)}% fours`,
      `tile ${Math.max(...session.values())}`,
      `${formatNumber(moves)} ${moves === 1 ? 'move' : 'moves'}`,
    ],
    grid: { rows, columns, cells: readScene(session.scene(0)).sprites },
  });
}

import { say } from '../../base/words.js';
import type { Heading } from '../../elements/shared/name-plate.js';

/** How a player stands against a ghost. A negative `lead` is behind it. */
export function leadFigure(lead: number, inLines: boolean): Omit<Heading, 'name'> {
  const count = Math.abs(lead);
  if (lead > 0) return { figure: say(inLines ? 'aheadByLines' : 'aheadByPoints', { count }), tone: 'ahead' };
  if (lead < 0)
    return { figure: say(inLines ? 'behindByLines' : 'behindByPoints', { count }), tone: 'behind' };
  return { figure: say('neckAndNeck') };
}

// One stored game as a row of the list.
import type { MergeSession } from '../engine.js';
import { sprites } from '../merge/tiles.js';
import { h, hex } from '../shell/dom.js';
import { formatNumber } from '../text.js';
import { showDate, showDay } from './dates.js';

export interface Summary {
  /** Seconds since 1970. */
  played: number;
  headline: string;
  details: string;
  badges: string[];
  picture(): HTMLElement;
}

export function summarise(session: MergeSession): Summary {
  const { played, score, moves, rows, columns, fourChance, daily, won, over, assisted } = session;
  const tiles = sprites(session.scene(0));
  const details = [
    `${rows}×${columns}`,
    fourChance !== '0.1' && `${Number((Number(fourChance) * 100).toFixed(2))}% fours`,
    `tile ${Math.max(...session.values())}`,
    `${formatNumber(moves)} ${moves === 1 ? 'move' : 'moves'}`,
    played > 0 && showDate(new Date(played * 1000)),
  ];
  const badges = [
    daily && `Daily ${showDay(daily)}`,
    won && 'Won',
    !over && 'Unfinished',
    assisted && 'Assisted',
  ];
  const picture = (): HTMLElement => {
    const node = h('span', { class: 'thumbnail' });
    node.style.gridTemplate = `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)`;
    for (const { x, y, fill } of tiles) {
      Object.assign(node.appendChild(h('i')).style, {
        gridArea: `${y + 1} / ${x + 1}`,
        background: hex(fill),
      });
    }
    return node;
  };
  return {
    played,
    headline: `${formatNumber(score)} points`,
    details: details.filter(Boolean).join(' · '),
    badges: badges.filter((badge): badge is string => Boolean(badge)),
    picture,
  };
}

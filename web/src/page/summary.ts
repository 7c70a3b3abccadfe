// One stored game as a row of the list.
import { h, hex } from '../shell/dom.js';
import { showDate, showDay } from './dates.js';

export interface Summary {
  over: boolean;
  headline: string;
  details: string;
  badges: string[];
  picture(): HTMLElement;
}

interface Parts {
  session: { played: number; daily: string | undefined };
  state: { won: boolean; over: boolean; assisted: boolean };
  headline: string;
  details: (string | false)[];
  grid: { rows: number; columns: number; cells: { x: number; y: number; fill: number }[] };
}

export function summary({ session: { played, daily }, state, headline, details, grid }: Parts): Summary {
  const { won, over, assisted } = state;
  const badges = [
    daily && `Daily ${showDay(daily)}`,
    won && 'Won',
    !over && 'Unfinished',
    assisted && 'Assisted',
  ];
  const picture = (): HTMLElement => {
    const node = h('span', { class: 'thumbnail' });
    node.style.gridTemplate = `repeat(${grid.rows}, 1fr) / repeat(${grid.columns}, 1fr)`;
    node.classList.toggle('dense', Math.max(grid.rows, grid.columns) > 8);
    for (const { x, y, fill } of grid.cells) {
      Object.assign(node.appendChild(h('i')).style, {
        gridArea: `${y + 1} / ${x + 1}`,
        background: hex(fill),
      });
    }
    return node;
  };
  return {
    over,
    headline,
    details: [...details, played > 0 && showDate(new Date(played * 1000))].filter(Boolean).join(' · '),
    badges: badges.filter((badge): badge is string => Boolean(badge)),
    picture,
  };
}

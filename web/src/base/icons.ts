// Line icons on a 24 px grid.
import { button } from './dom.js';

export const UNDO = 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11';
export const REDO = 'm15 5 5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13';
export const CLOSE = 'M6 6l12 12M18 6 6 18';
export const BACK = 'm14 6-6 6 6 6';
export const FORWARD = 'm10 6 6 6-6 6';
export const FIRST = 'm17 6-6 6 6 6M7 6v12';
export const LAST = 'm7 6 6 6-6 6M17 6v12';
export const PLAY = 'M8 5.5v13L19 12z';
export const PAUSE = 'M9 6v12M15 6v12';
export const CALENDAR =
  'M7 5h10a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3M4 10h16M8 3v4M16 3v4M9 15h.01';
export const SHARE = 'M12 15V4M8 7.5l4-4 4 4M5 12v5a3 3 0 0 0 3 3h8a3 3 0 0 0 3-3v-5';
export const HISTORY = 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5';
export const SLIDERS =
  'M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M6 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0';
export const TURN_RIGHT = 'M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5';
export const TURN_LEFT = 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5';
export const DOWN = 'm6 9 6 6 6-6';
export const DROP = 'M12 4v11m-5-4.5 5 5 5-5M6 20h12';
export const SOUND = 'M4 10v4h3l5 4V6l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11';
export const MUTED = 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5-5 5';
export const GRID = 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z';
export const PENCIL = 'm4 20 1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5';
export const ARROW = 'M19 12H5m6-6-6 6 6 6';
export const BULB = 'M9.5 20.5h5M9.5 17h5c0-2.5 3.5-3.5 3.5-7.5a6 6 0 0 0-12 0c0 4 3.5 5 3.5 7.5';
export const WARNING = 'M12 4 3 19.5h18zM12 10v4m0 2.5v.01';

const SVG = 'http://www.w3.org/2000/svg';

export function icon(outline: string): SVGSVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', outline);
  return svg;
}

export function iconButton(
  outline: string,
  label: string,
  action: (event: MouseEvent) => void,
  style = '',
): HTMLButtonElement {
  return button({ class: `icon ${style}`, 'aria-label': label, title: label }, action, icon(outline));
}

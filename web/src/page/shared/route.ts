// The URL's fragment: `#2048` or `#blocks` is the player's own game, and `#2048?…` one that a link names.
import type { GameId, Route } from '../../base/engine.js';

export function fragmentOf({ game, query }: Route): string {
  return query ? `#${game}?${query}` : `#${game}`;
}

export const reviewAddress = ({ kind, name }: GameId): string =>
  `#review/${kind}/${encodeURIComponent(name)}`;

/** Changes the address without a `hashchange`, so that the caller can act at once. */
export function pushFragment(fragment: string): void {
  if (fragment !== (location.hash || '#2048')) history.pushState(null, '', fragment);
}

let hasMarked = false;

/** Notes in each entry of the history whether the player came to the page by it. */
export function markAddress(): void {
  if (!history.state) history.replaceState({ isFirst: !hasMarked }, '');
  hasMarked = true;
}

/** What belongs to one entry of the history. It outlasts a reload, and no other tab sees it. */
interface Remembered {
  isOwnRace: boolean;
  /** Who this tab is in a room. */
  memberKey: string;
  /** Which match on one screen this is. */
  matchKey: string;
}

export function remember(values: Partial<Remembered>): void {
  history.replaceState({ ...history.state, ...values }, '');
}

export const recall = <Name extends keyof Remembered>(name: Name): Remembered[Name] | undefined =>
  history.state?.[name];

/** Whether the browser's Back would leave the page. */
export const isFirstAddress = (): boolean => history.state?.isFirst ?? true;

/** A board as a part of an address. */
export const boardInAddress = (rows: number[][]): string => rows.map((row) => row.join(',')).join('/');
export const lessonAddress = (name: string): string => `#learn/lesson/${name}`;
/** `name` is that of a standard drill, or a board. */
export const drillAddress = (name: string): string => `#learn/drill/${name}`;
export const followAddress = (rows: number[][]): string => `#learn/follow/${boardInAddress(rows)}`;
/** `name` is that of an exercise of Blocks, such as `opener/tki`. */
export const trainerAddress = (name: string): string => `#learn/blocks/${name}`;
export const editorAddress = (fumen = ''): string => `#learn/editor${fumen && `/${fumen}`}`;

// The URL's fragment: `#2048` or `#blocks` is the player's own game, and `#2048?…` one that a link names.
import type { Route } from '../../base/engine.js';

export function fragmentOf({ game, query }: Route): string {
  return query ? `#${game}?${query}` : `#${game}`;
}

/** Changes the address without a `hashchange`, so that the caller can act at once. */
export function pushRoute(route: Route): void {
  const fragment = fragmentOf(route);
  if (fragment !== (location.hash || '#2048')) history.pushState(null, '', fragment);
}

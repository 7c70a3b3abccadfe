// The URL's fragment: `#2048` or `#blocks` is the player's own game, and `#2048?…` one that a link names.
export interface Route {
  game: string;
  query: string;
}

export function parseRoute(fragment: string): Route {
  // Some apps escape the whole fragment.
  const plain = fragment.replace(/^#/, '').replace(/%(3F|3D|26)/gi, decodeURIComponent);
  const [game = '', ...query] = plain.split('?');
  return { game: game.toLowerCase() || '2048', query: query.join('&') };
}

export function fragmentOf({ game, query }: Route): string {
  return query ? `#${game}?${query}` : `#${game}`;
}

/** Changes the address without a `hashchange`, so that the caller can act at once. */
export function pushRoute(route: Route): void {
  const fragment = fragmentOf(route);
  if (fragment !== fragmentOf(parseRoute(location.hash))) history.pushState(null, '', fragment);
}

/** Where the page keeps its games and settings. The gallery reads the theme there. */
export const PAGE_KEY = 'page';

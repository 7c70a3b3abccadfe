// Where the page keeps its games and settings. The gallery reads the theme there.
export const STORAGE_KEY = 'page';
export const SETTINGS_KEY = 'settings';

// What the elements show. Spoken moves and the causes of errors come from the engine.
export const TEXT = {
  score: 'Score',
  best: 'Best',
  assistedBest: 'Assisted best',
  undo: 'Undo',
  redo: 'Redo',
  newGame: 'New game',
  restart: 'Restart',
  dismiss: 'Dismiss',
  export: 'Export',
  notSaved: 'Not saved',

  mergeName: '2048',
  mergeBoard: '2048 board',
  mergeKeys:
    'Arrow keys move the tiles. Shift with an arrow reads cell by cell, B reads the board, U undoes.',
  mergeTable: 'Tiles',
  empty: 'empty',
  moveLeft: 'Move left',
  moveUp: 'Move up',
  moveRight: 'Move right',
  moveDown: 'Move down',
  mergeHelpKeys: 'Slide the tiles with the arrow keys, or drag.',
  mergeHelpTouch: 'Swipe to slide the tiles.',
  mergeHelpGoal: 'Equal tiles merge. Reach 2048 to win.',
  clickToPlay: 'Click to play',
  tapToPlay: 'Tap to play',
  tooDiagonal: 'Too diagonal: swipe straighter',
  won: 'You made 2048!',
  over: 'Game over',
  result: '{score} points',
  wonResult: 'You made 2048! {score} points',
  keepGoing: 'Keep going',
  playAgain: 'Play again',

  started: 'New game.',
  putAside: 'Your last game is kept.',
  bringBack: 'Go back to it',
  caughtUp: 'This game went on in another tab. The board has caught up.',
  storageBlocked: 'Storage is blocked, so this game may be lost when you leave.',
  storageFull: 'Storage is full, so your latest moves may be lost when you leave.',
  unreadableSave: 'Your saved game could not be opened: {cause}. It is kept as it was.',
  unreadableRecords: 'Your best scores could not all be read: {cause}. A copy is kept.',
  unreadableLoad: 'That game could not be opened: {cause}.',
  badAttribute: 'The {name} attribute was ignored: {cause}.',
  noEngine: 'The game could not start: {cause}',
};

const digits = new Intl.NumberFormat();

export function formatNumber(value: number): string {
  return digits.format(value);
}

export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = values[name] ?? whole;
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

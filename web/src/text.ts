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
  hint: 'Hint',
  autoplay: 'Autoplay',
  autoplaySpeed: 'Autoplay speed: {speed}×',

  mergeName: '2048',
  mergeBoard: '2048 board',
  mergeKeys:
    'Arrow keys move the tiles. Shift with an arrow reads cell by cell, B reads the board, U undoes, I gives a hint.',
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

  blocksField: 'Blocks field',
  next: 'Next',
  hold: 'Hold',
  lines: 'Lines',
  linesLeft: 'Lines left',
  level: 'Level',
  time: 'Time',
  pieces: 'Pieces',
  piecesASecond: 'Pieces/s',
  keysAPiece: 'Keys/piece',
  wastedKeys: 'Wasted keys',
  rowsSent: 'Rows sent',
  rowsReceived: 'Rows received',
  rival: 'Bot {level}',
  youWon: 'You won',
  rivalWon: 'The bot won',
  takeOver: 'Autoplay: move to take over',
  hidden: 'hidden',
  singles: 'Singles',
  doubles: 'Doubles',
  triples: 'Triples',
  quads: 'Quads',
  spins: 'T-spins',
  minis: 'Minis',
  perfectClears: 'Perfect clears',
  bestCombo: 'Best combo',
  start: 'Start',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  finished: 'Finished',
  timeUp: 'Time is up',
  yourBest: 'Your best',
  bestSoFar: 'Best: {best}',
  move: 'Move',
  turn: 'Turn',
  softDrop: 'Soft drop',
  hardDrop: 'Hard drop',
  turnRight: 'Turn right',
  turnLeft: 'Turn left',
  turnHalf: 'Half turn',
  describe: 'Describe',
  dragAcross: 'Drag sideways',
  dragDown: 'Drag down',
  flickDown: 'Flick down',
  tapASide: 'Tap left or right',
  swipeUp: 'Swipe up',
  marathon: 'Marathon',
  marathonAim: 'Fill rows to clear them. Score all you can in 150 lines.',
  endless: 'Endless',
  endlessAim: 'Fill rows to clear them, as the pieces fall ever faster.',
  sprint: 'Sprint',
  sprintAim: 'Clear 40 lines as fast as you can.',
  ultra: 'Ultra',
  ultraAim: 'Score all you can in two minutes.',
  dig: 'Dig {rows}',
  digAim: 'Clear {rows} rows of garbage as fast as you can.',
  zen: 'Zen',
  zenAim: 'No gravity and no clock. Any piece can be taken back.',
  versus: 'Versus',
  versusAim: 'Clear two or more lines at once to send garbage, and top the bot out.',
  classic: 'Classic',
  classicAim: 'The rules of 1989: one preview, and no hold, ghost or hard drop.',
  custom: 'Custom',
  customAim: 'Your own field, speed, dealer and pieces.',

  started: 'New game.',
  putAside: 'Your last game is kept.',
  bringBack: 'Go back to it',
  caughtUp: 'This game went on in another tab. The board has caught up.',
  storageBlocked: 'Storage is blocked, so this game may be lost when you leave.',
  storageFull: 'Storage is full, so your latest moves may be lost when you leave.',
  unreadableSave: 'Your saved game could not be opened: {cause}. It is kept as it was.',
  unreadableRecords: 'Your best scores could not all be read: {cause}. A copy is kept.',
  unreadableLoad: 'That game could not be opened: {cause}.',
  noEngine: 'The game could not start: {cause}',
};

const formats: Intl.NumberFormat[] = [];

export function formatNumber(value: number, places = 0): string {
  formats[places] ??= new Intl.NumberFormat(undefined, {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return formats[places].format(value);
}

/** As on a stopwatch, cut off after `places` decimals. */
export function formatTime(milliseconds: number, places = 3): string {
  const seconds = ((milliseconds % 60_000) / 1000).toFixed(3).padStart(6, '0');
  return `${Math.floor(milliseconds / 60_000)}:${seconds.slice(0, places ? 3 + places : 2)}`;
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

/** The cause of an error, to stand alone. */
export function sentenceOf(error: unknown): string {
  return `${causeOf(error).replace(/^./, (first) => first.toUpperCase())}.`;
}

/** A probability as a percentage, with no sign and no spare zeros. */
export function percentOf(probability: string): string {
  return String(Number((Number(probability) * 100).toFixed(2)));
}

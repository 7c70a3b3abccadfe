import { type Child, h } from '../../shell/dom.js';
import { type Fields, note } from '../fields.js';

const KEYS = {
  Move: 'Arrows, WASD or HJKL',
  Undo: 'Backspace, U or Ctrl+Z',
  Redo: 'Y or Ctrl+Shift+Z',
  Hint: 'I or ?',
  Review: 'V or R',
  Autoplay: 'O or P',
  'New game': 'N',
  'Keep going, play again': 'Enter',
  'Read cell by cell': 'Shift + arrows',
  'Read the board': 'B',
};

export function mergeSettings(
  fields: Fields,
  changeBoard: () => void,
): Record<'before' | 'look' | 'after', Child[]> {
  const keys = Object.entries(KEYS).flatMap(([action, keys]) => [h('dt', {}, action), h('dd', {}, keys)]);
  return {
    before: [
      fields.size('size', 'Board size', changeBoard),
      fields.percent('four-chance', 'Odds of a 4', changeBoard),
      note('Each size and odds has its own game and best score. Switching loses nothing.'),
    ],
    look: [fields.slider('swipe-distance', 'Swipe distance', 2, ' px')],
    after: [
      h(
        'details',
        {},
        h('summary', {}, 'Fine-tune swipes'),
        fields.slider('flick-distance', 'Flick distance', 2, ' px'),
        fields.slider('flick-speed', 'Flick speed', 50, ' px/s'),
        fields.slider('diagonal-margin', 'Diagonal margin', 1, '°'),
        note('A short swipe still counts if it is a flick. One near a diagonal is refused.'),
      ),
      h('details', {}, h('summary', {}, 'Keys'), h('dl', {}, ...keys)),
    ],
  };
}

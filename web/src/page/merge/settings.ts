import { h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import { type Fields, note } from '../shared/fields.js';
import type { SettingSections } from '../shared/game-page.js';

const KEYS = [
  ['move', 'keysMove'],
  ['undo', 'keysUndo'],
  ['redo', 'keysRedo'],
  ['hint', 'keysHint'],
  ['review', 'keysReview'],
  ['autoplay', 'keysAutoplay'],
  ['newGame', 'keysNewGame'],
  ['goOn', 'keyEnter'],
  ['readCells', 'keysReadCells'],
  ['readBoard', 'keysReadBoard'],
] as const;

export function mergeSettings(fields: Fields, changeBoard: () => void): SettingSections {
  const keys = KEYS.flatMap(([action, keys]) => [h('dt', {}, say(action)), h('dd', {}, say(keys))]);
  return {
    before: [
      fields.size('size', say('boardSize'), changeBoard),
      fields.percent('four-chance', say('oddsOfFour'), changeBoard),
      note(say('sizeNote')),
    ],
    look: [fields.slider('swipe-distance', say('swipeDistance'), 2, ' px')],
    after: [
      h(
        'details',
        {},
        h('summary', {}, say('tuneSwipes')),
        fields.slider('flick-distance', say('flickDistance'), 2, ' px'),
        fields.slider('flick-speed', say('flickSpeed'), 50, ' px/s'),
        fields.slider('diagonal-margin', say('diagonalMargin'), 1, '°'),
        note(say('flickNote')),
      ),
      h('details', {}, h('summary', {}, say('keys')), h('dl', {}, ...keys), note(say('mergeGamepad'))),
    ],
  };
}

import { h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import type { Fields } from '../shared/fields.js';
import type { SettingSections } from '../shared/game-page.js';
import { note } from '../shared/parts.js';
import { section } from '../shared/screen.js';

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
      section(
        say('mergeName'),
        fields.size('size', say('boardSize'), changeBoard),
        fields.percent('four-chance', say('oddsOfFour'), changeBoard),
        note(say('sizeNote')),
        fields.toggle('guard', say('guardSetting')),
        note(say('guardNote')),
        fields.toggle('arrows', say('arrowButtons')),
        fields.toggle('move-counter', say('showMoveCounter')),
        fields.toggle('timer', say('showTimer')),
      ),
    ],
    after: [
      h(
        'details',
        {},
        h('summary', {}, say('tuneSwipes')),
        fields.slider('swipe-distance', say('swipeDistance'), 2, ' px'),
        fields.slider('flick-distance', say('flickDistance'), 2, ' px'),
        fields.slider('flick-speed', say('flickSpeed'), 50, ' px/s'),
        fields.slider('diagonal-margin', say('diagonalMargin'), 1, '°'),
        note(say('flickNote')),
      ),
      h(
        'details',
        {},
        h('summary', {}, say('keys')),
        h('dl', { class: 'key-list' }, ...keys),
        note(say('mergeGamepad')),
      ),
    ],
  };
}

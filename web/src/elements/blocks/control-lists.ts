// How to play, as a list of keys and a list of gestures. CSS shows the one that suits the device.
import { type Child, h } from '../../base/dom.js';
import type { Action, Options } from '../../base/engine.js';
import type { PhraseKey, Words } from '../../base/words.js';
import { keyName, taughtKeys } from './keys.js';
import { ACTION_NAMES } from './names.js';

const GESTURES: [Action, PhraseKey, PhraseKey][] = [
  ['left', 'move', 'dragAcross'],
  ['turn-right', 'turn', 'tapASide'],
  ['soft-drop', 'softDrop', 'dragDown'],
  ['hard-drop', 'hardDrop', 'flickDown'],
  ['hold', 'hold', 'swipeUp'],
];

export function termList(style: string, entries: [string, ...Child[]][]): HTMLElement {
  const entry = ([term, ...details]: [string, ...Child[]]): HTMLElement =>
    h('div', {}, h('dt', {}, term), h('dd', {}, ...details));
  return h('dl', { class: style }, ...entries.map(entry));
}

/** Moving left and right comes before `actions`. */
export function controlLists(actions: Action[], options: Options, words: Words): HTMLElement[] {
  const caps = (action: Action, most = 2): HTMLElement[] =>
    taughtKeys(options, action)
      .slice(0, most)
      .map((code) => h('kbd', {}, keyName(code, words)));
  const gestures = GESTURES.filter(([action]) => action === 'left' || actions.includes(action));
  return [
    termList('fine', [
      [
        words.get('move'),
        h('span', { class: 'sideways', dir: 'ltr' }, ...caps('left', 1), ...caps('right', 1)),
      ],
      ...actions.map((action): [string, ...Child[]] => [words.get(ACTION_NAMES[action]), ...caps(action)]),
    ]),
    termList(
      'coarse',
      gestures.map(([, label, gesture]) => [words.get(label), words.get(gesture)]),
    ),
  ];
}

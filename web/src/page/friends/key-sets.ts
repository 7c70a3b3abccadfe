// Which keys each of two players on one screen has.

import { h } from '../../base/dom.js';
import { keySets } from '../../base/engine.js';
import { say, Words } from '../../base/words.js';
import { termList } from '../../elements/blocks/control-lists.js';
import { keyName } from '../../elements/blocks/keys.js';
import { ACTION_NAMES } from '../../elements/blocks/names.js';

export function keySetCards(isBlocks: boolean): HTMLElement[] {
  const cap = (code: string): HTMLElement => h('kbd', {}, keyName(code, new Words()));
  return keySets().map(({ blocks, merge }, player) =>
    h(
      'section',
      { class: 'panel-card' },
      h('h3', {}, say('playerNumber', { number: player + 1 })),
      termList(
        'key-set',
        isBlocks
          ? blocks.map(([action, code]) => [say(ACTION_NAMES[action]), cap(code)])
          : [[say('move'), ...merge.map(cap)]],
      ),
    ),
  );
}

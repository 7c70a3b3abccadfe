// The controls of a match: those of one player, or the keys of each of two on one screen.

import { h } from '../../base/dom.js';
import { keySets, type Options } from '../../base/engine.js';
import { say, Words } from '../../base/words.js';
import { controlLists, termList } from '../../elements/blocks/control-lists.js';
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
          : [[say('move'), h('span', { class: 'sideways', dir: 'ltr' }, ...merge.map(cap))]],
      ),
    ),
  );
}

/** For a friend who has never played Blocks. */
export function controlsCard(options: Options): HTMLElement {
  const lists = controlLists(['turn-right', 'soft-drop', 'hard-drop', 'hold'], options, new Words());
  for (const list of lists) list.classList.add('key-set');
  return h('section', { class: 'panel-card' }, ...lists);
}

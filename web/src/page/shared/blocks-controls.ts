// On-screen buttons, for a field of Blocks outside its element.

import type { Options } from '../../base/engine.js';
import { Words } from '../../base/words.js';
import type { Board } from '../../elements/blocks/board.js';
import { type Controls, Pads, tap } from '../../elements/blocks/pads.js';

/** The hold tray of `board` becomes a button too. */
export function padsFor(board: Board, controls: Controls, options: Options): Pads {
  board.hold.node.addEventListener('pointerdown', (event) => {
    event.stopPropagation();
    tap(controls, 'hold', event);
  });
  const pads = new Pads(new Words(), controls);
  pads.node.classList.toggle('with-pads', options.get('buttons') === 'on');
  pads.node.classList.toggle('left-handed', options.get('hand') === 'left');
  return pads;
}

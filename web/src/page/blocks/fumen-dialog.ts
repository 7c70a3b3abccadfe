// A game as a fumen, for the editors and tools that read those.
import type { BlocksSession } from '../../engine.js';
import { button, type Child, h } from '../../shell/dom.js';
import { sentenceOf } from '../../text.js';
import { copyable } from '../copyable.js';
import { openDialog } from '../dialog.js';

function content(session: BlocksSession): Child[] {
  try {
    const { field, status, copy } = copyable(session.fumen(), 'Fumen', 'fumen');
    return [
      h('p', {}, 'The game with a page for each piece, to paste into any fumen editor.'),
      field,
      h('div', { class: 'actions' }, status, button({ class: 'primary' }, copy, 'Copy')),
    ];
  } catch (refusal) {
    return [h('p', { class: 'error' }, sentenceOf(refusal))];
  }
}

export function openFumen(session: BlocksSession): void {
  openDialog('Fumen', () => undefined, ...content(session));
}

import { ArrowLeft } from 'lucide';
import { h } from '../../base/dom.js';
import { icon } from '../../base/icons.js';

/** An arrow at the edge of a board, in the colour of a grade. */
export function gradedArrow(direction: string, grade: string): HTMLElement {
  return h('div', { class: `way ${direction} ${grade}` }, icon(ArrowLeft));
}

// Choosing which page of a fumen to play.
import { ChevronLeft, ChevronRight } from 'lucide';
import { button, h } from '../../base/dom.js';
import { BlocksViewer, type Options, type Route, routeOfFumen } from '../../base/engine.js';
import { sentenceOf } from '../../base/format.js';
import { iconButton } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { openDialog } from '../shared/dialog.js';
import { editorAddress } from '../shared/route.js';
import { Display } from './display.js';

export function openFumenPages(
  fumen: string,
  pages: number,
  options: Options,
  play: (route: Route) => void,
): void {
  const display = new Display(options);
  const slider = h('input', { type: 'range', min: 1, max: pages, value: 1, 'aria-label': say('fumenPage') });
  const caption = h('p', { class: 'note caption', 'aria-live': 'polite' });
  const open = new AbortController();
  let route: Route | undefined;

  const show = (by: number): void => {
    slider.valueAsNumber += by;
    const page = slider.valueAsNumber;
    caption.textContent = say('fumenPageOf', { page, pages });
    try {
      route = routeOfFumen(fumen, page);
      display.show(BlocksViewer.ofLink(route.query, options));
    } catch (refusal) {
      route = undefined;
      caption.append(' · ', sentenceOf(refusal));
    }
    choose.setAttribute('aria-disabled', String(!route));
  };
  const choose = button({ class: 'primary' }, () => route && play(route), say('playThisPage'));
  const steps = [
    iconButton(ChevronLeft, say('previousPage'), () => show(-1), 'paging'),
    iconButton(ChevronRight, say('nextPage'), () => show(1), 'paging'),
  ];
  slider.addEventListener('input', () => show(0));
  display.node.append(
    h(
      'div',
      { class: 'side' },
      caption,
      h('div', { class: 'row seek' }, slider),
      h('div', { class: 'actions even' }, ...steps, choose),
      h('a', { class: 'button', href: editorAddress(encodeURIComponent(fumen)) }, say('openInEditor')),
    ),
  );
  openDialog(say('choosePage'), () => open.abort(), display.node).classList.add('viewer');
  display.attach(open.signal);
  show(0);
}

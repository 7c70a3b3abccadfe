// Asks the coach for a review, with progress and a way out, and then shows it.

import { button, h, setChildren } from '../../base/dom.js';
import { causeOf } from '../../base/format.js';
import { say } from '../../base/words.js';
import { pageCoach } from '../shared/coach.js';
import { openDialog } from '../shared/dialog.js';
import { type Reviewed, report } from './report.js';

export interface Subject<Move> extends Reviewed<Move> {
  replay: string;
  /** The dialog has gone. */
  closed(): void;
}

export async function openReview<Move>(subject: Subject<Move>): Promise<void> {
  const open = new AbortController();
  const bar = h('progress', { 'aria-label': say('reviewProgress') });
  const status = h('p', { role: 'status' });
  const cancel = button({}, () => dialog.close(), say('cancel'));
  const body = h('div', { class: 'working' }, status, bar, cancel);
  const closed = (): void => {
    open.abort();
    subject.closed();
  };
  const dialog = openDialog(say('review'), closed, body);
  const end = (text: string): void => {
    status.textContent = text;
    cancel.textContent = say('close');
    bar.remove();
  };
  status.textContent = say('reviewWorking', { unit: subject.timeline.unit });

  try {
    const progress = (share: number): void => bar.setAttribute('value', String(share));
    const review = await (await pageCoach()).review(subject.replay, progress, open.signal);
    if (review.moves.length === 0) return end(review.story);
    dialog.classList.add('review');
    const { node, headline } = report(review, subject, dialog);
    setChildren(body.parentNode as Element, node);
    subject.timeline.attach(open.signal);
    headline.focus({ preventScroll: true });
  } catch (error) {
    if (!open.signal.aborted) end(say('reviewFailed', { cause: causeOf(error) }));
  }
}

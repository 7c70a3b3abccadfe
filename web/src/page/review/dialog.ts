// Asks the coach for a review, with progress and a way out, and then shows it.
import { button, h, setChildren } from '../../shell/dom.js';
import { causeOf } from '../../text.js';
import { pageCoach } from '../coach.js';
import { openDialog } from '../dialog.js';
import { type Reviewed, report } from './report.js';

export interface Subject extends Reviewed {
  replay: string;
  /** The dialog has gone. */
  closed(): void;
}

export async function openReview(subject: Subject): Promise<void> {
  const open = new AbortController();
  const bar = h('progress', { 'aria-label': 'Review progress' });
  const status = h('p', { role: 'status' });
  const cancel = button({}, () => dialog.close(), 'Cancel');
  const body = h('div', { class: 'working' }, status, bar, cancel);
  const closed = (): void => {
    open.abort();
    subject.closed();
  };
  const dialog = openDialog('Review', closed, body);
  const end = (text: string): void => {
    status.textContent = text;
    cancel.textContent = 'Close';
    bar.remove();
  };
  status.textContent = `The coach is looking at every ${subject.timeline.unit}…`;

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
    if (!open.signal.aborted) end(`The game could not be reviewed: ${causeOf(error)}.`);
  }
}

// Asks the coach for the perfect clears of the page that is shown, and lists them.
import { button, type Child, h, setChildren } from '../../base/dom.js';
import type { Options } from '../../base/engine.js';
import { formatNumber, sentenceOf } from '../../base/format.js';
import { say } from '../../base/words.js';
import type { SolveReport, SolveRequest } from '../../coach/protocol.js';
import { pageCoach } from '../shared/coach.js';
import { note, numbered, row, select } from '../shared/parts.js';
import { section } from '../shared/screen.js';
import { blocksPicture } from '../shared/thumbnail.js';
import type { EditedFumen } from './document.js';
import { labelled, refusals } from './tools.js';

const LISTED_FAILURES = 6;

function tellResult({
  successes,
  total,
  lines,
  pieces,
  failures,
  queue,
  solutions,
  complete,
}: SolveReport): string {
  // Only a chance of all or nothing is told as one.
  const percent = formatNumber(Math.floor((10_000 * successes) / total) / 100, successes % total ? 2 : 0);
  const sentences = [
    total > 1 && say('solveChance', { percent, successes, total, lines, pieces }),
    total > 1 &&
      successes < total &&
      say('solveFailures', { queues: failures.slice(0, LISTED_FAILURES).join(', ') }),
    total === 1 && !queue && say('solveNone', { lines }),
    queue && solutions.length > 0 && say('solveFound', { count: solutions.length, queue }),
    !complete && say('solveMore'),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** `chosen` is called once a solution is shown. */
export function solverSection(
  fumen: EditedFumen,
  chosen: () => void,
  options: Options,
  signal: AbortSignal,
): HTMLElement {
  const lines = select({}, { 0: say('solveAuto'), ...numbered([1, 2, 3, 4, 5, 6, 7, 8]) }, '0');
  const movements = { hard: say('solveHard'), soft: say('solveSoft'), 'half-turns': say('solveHalfTurns') };
  const movement = select({}, movements, 'soft');
  const holds = h('input', { type: 'checkbox', role: 'switch', id: 'editor-holds', checked: true });
  const progress = h('progress', { 'aria-label': say('working'), hidden: true });
  const [status, found] = [h('p', { role: 'status' }), h('div', { class: 'side' })];
  const { error, attempt } = refusals();
  const start = button(
    { class: 'primary' },
    () => (running ? stop(say('solveCancelled')) : solve()),
    say('solve'),
  );
  let running: AbortController | undefined;
  /** The steps of a solution are the last change, so those of another can take their place. */
  let hasSteps = false;
  let isChoosing = false;

  function stop(text: string, ...list: Child[]): void {
    running?.abort();
    running = undefined;
    progress.hidden = true;
    start.textContent = say('solve');
    status.textContent = text;
    error.textContent = '';
    setChildren(found, ...list);
  }

  function solution(
    { field, order, fumen: steps }: SolveReport['solutions'][number],
    index: number,
  ): HTMLElement {
    const choose = (): void => {
      isChoosing = true;
      if (hasSteps) fumen.apply('undo');
      hasSteps = attempt(() => fumen.apply({ insert: steps }));
      isChoosing = false;
      chosen();
    };
    const picture = blocksPicture(options, field.join('/'));
    picture.classList.replace('dense', 'whole');
    picture.style.aspectRatio = `10 / ${field.length}`;
    return button({ 'aria-label': say('solution', { number: index + 1, order }) }, choose, picture, order);
  }

  async function solve(): Promise<void> {
    stop('');
    const own = new AbortController();
    running = own;
    start.textContent = say('solveCancel');
    const request: SolveRequest = {
      pattern: fumen.pattern,
      lines: Number(lines.value) || undefined,
      movement: movement.value as SolveRequest['movement'],
      holds: holds.checked,
    };
    const question = { ...request, fumen: fumen.editor.pageFumen() };
    const show = (value: number): unknown => Object.assign(progress, { value, hidden: false });
    try {
      const report = await (await pageCoach()).solve(question, show, own.signal);
      const cards = h('div', { class: 'solutions' }, ...report.solutions.map(solution));
      stop(tellResult(report), ...(report.solutions.length > 0 ? [cards, note(say('solveChoose'))] : []));
    } catch (refusal) {
      if (own.signal.aborted) return;
      stop('');
      error.textContent = sentenceOf(refusal);
    }
  }

  fumen.watch((_, edit) => {
    if (isChoosing || (typeof edit === 'object' && 'show' in edit)) return;
    hasSteps = false;
    stop('');
  });
  signal.addEventListener('abort', () => running?.abort());
  return section(
    say('perfectClears'),
    h('div', { class: 'pair even' }, labelled('solveMovement', movement), labelled('solveLines', lines)),
    row(h('label', { for: holds.id }, say('solveHolds')), holds),
    start,
    progress,
    error,
    status,
    found,
  );
}

// A finished review: the accuracy, the graph, the moves that mattered most, and a board that shows any move.
import type { Grade, Review, ReviewedMove } from '../../coach/protocol.js';
import { button, h, setAttribute, setChildren, setText } from '../../shell/dom.js';
import { BACK, FORWARD, iconButton } from '../../shell/icons.js';
import { formatNumber } from '../../text.js';
import { closeDialogs } from '../dialog.js';
import type { Timeline } from '../viewer.js';
import { Graph } from './graph.js';

/** What a review needs of the game. An index is a count of earlier moves. */
export interface Reviewed {
  timeline: Pick<Timeline, 'node' | 'unit' | 'attach'> & { show(index: number, playing: false): void };
  /** How the game is judged. */
  method: string;
  /** Draws on the board what was played, and what was better. */
  mark(move: ReviewedMove): void;
  /** The better move against the one played, in a few words. */
  contrast(move: ReviewedMove): string;
  playFrom(index: number): void;
}

const GRADES: Record<Grade, string> = {
  best: 'Best',
  good: 'Good',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
  forced: 'Forced',
};
const ERRORS = ['inaccuracy', 'mistake', 'blunder'];

function counts({ grades }: Review): HTMLElement {
  const shown = (Object.keys(GRADES) as Grade[]).filter((grade) => grade !== 'forced');
  const count = (grade: Grade): HTMLElement =>
    h('div', { class: grade }, h('dt', {}, GRADES[grade]), h('dd', {}, formatNumber(grades[grade])));
  return h('dl', { class: 'counts' }, ...shown.map(count));
}

export function report(
  review: Review,
  game: Reviewed,
  dialog: HTMLDialogElement,
): { node: HTMLElement; headline: HTMLElement } {
  const { moves, moments } = review;
  const { timeline } = game;
  const unit = timeline.unit.replace(/^./, (first) => first.toUpperCase());
  const graph = new Graph(review, timeline.unit);
  const place = h('b');
  const badge = h('span');
  const text = h('span');
  const told = h(
    'p',
    { class: 'told', 'aria-live': 'polite', 'aria-atomic': 'true' },
    h('span', { class: 'top' }, place, ' ', badge),
    ' ',
    text,
  );
  let index = 0;

  const nextError = (by: number): number | undefined => {
    let at = index + by;
    while (moves[at] && !ERRORS.includes(moves[at]?.grade ?? '')) at += by;
    return moves[at] && at;
  };
  const show = (to: number | undefined): void => {
    const move = moves[to ?? -1];
    if (to === undefined || !move) return;
    index = to;
    timeline.show(index, false);
    game.mark(move);
    // The slider says it already.
    told.setAttribute('aria-live', document.activeElement === graph.slider ? 'off' : 'polite');
    setText(place, `${unit} ${formatNumber(index + 1)} of ${formatNumber(moves.length)}`);
    setChildren(badge, h('span', { class: `grade ${move.grade}` }, GRADES[move.grade]));
    setText(text, move.text);
    graph.show(index, `${place.textContent}, outlook ${Math.round(100 * move.outlook)}%. ${move.text}`);
    for (const [rank, chip] of chips.entries())
      setAttribute(chip, 'aria-pressed', moments[rank] === index + 1);
    setAttribute(onward, 'aria-disabled', nextError(1) === undefined && nextError(-1) === undefined);
  };

  const chips = moments.map((number, rank) => {
    const move = moves[number - 1] as ReviewedMove;
    return button(
      { class: 'moment' },
      () => {
        show(number - 1);
        timeline.node.scrollIntoView({ block: 'nearest' });
      },
      h(
        'b',
        {},
        h('i', { class: `dot ${move.grade}`, 'aria-hidden': 'true' }, String(rank + 1)),
        `${unit} ${formatNumber(number)}`,
      ),
      h('span', { class: 'unseen' }, `, ${GRADES[move.grade]}: `),
      h('span', {}, game.contrast(move)),
    );
  });
  const firstError = moves.findIndex(({ grade }) => ERRORS.includes(grade));
  const onward = button({}, () => show(nextError(1) ?? firstError), 'Next error');
  const playFrom = (): void => {
    closeDialogs();
    game.playFrom(index);
  };
  graph.slider.addEventListener('input', () => show(graph.slider.valueAsNumber - 1));
  dialog.addEventListener('keydown', (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    show(index + by);
  });

  const accuracy = `${formatNumber(review.accuracy, 1)}%`;
  const headline = h(
    'div',
    { class: 'accuracy', tabindex: -1, role: 'group', 'aria-label': `Accuracy ${accuracy}. ${review.story}` },
    h('p', {}, h('b', {}, accuracy), ' ', h('span', { class: 'note' }, 'accuracy')),
    h('p', {}, review.story),
  );
  const steps = h(
    'div',
    { class: 'actions steps' },
    iconButton(BACK, `Previous ${timeline.unit}`, () => show(index - 1)),
    iconButton(FORWARD, `Next ${timeline.unit}`, () => show(index + 1)),
    onward,
    button({ class: 'primary' }, playFrom, 'Play from here'),
  );
  const lookedAt = h('div', { class: 'looked-at' }, timeline.node, told, steps);
  const node = h(
    'div',
    { class: 'report' },
    headline,
    graph.node,
    chips.length > 0 &&
      h(
        'div',
        { class: 'moments', role: 'group', 'aria-label': `The ${timeline.unit}s that mattered most` },
        ...chips,
      ),
    lookedAt,
    counts(review),
    h('details', {}, h('summary', {}, 'How it is judged'), h('p', { class: 'note' }, game.method)),
  );
  show((moments[0] ?? moves.length) - 1);
  return { node, headline };
}

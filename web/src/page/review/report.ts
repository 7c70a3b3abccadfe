// A finished review: the accuracy, the graph, the moves that mattered most, and a board that shows any move.

import { button, h, setAttribute, setChildren, setText } from '../../base/dom.js';
import { formatNumber } from '../../base/format.js';
import { BACK, FORWARD, iconButton } from '../../base/icons.js';
import { type PhraseKey, say } from '../../base/words.js';
import type { Grade, Review } from '../../coach/protocol.js';
import { closeDialogs } from '../shared/dialog.js';
import { dot, Graph } from './graph.js';

/** What a review needs of the game. An index is a count of earlier moves. */
export interface Reviewed<Move> {
  timeline: {
    node: HTMLElement;
    unit: 'move' | 'piece';
    show(index: number): void;
    attach(signal: AbortSignal): void;
  };
  /** How the game is judged. */
  method: string;
  /** Draws on the board what was played, and what was better. */
  mark(move: Move): void;
  playFrom(index: number): void;
}

const GRADES: Record<Grade, PhraseKey> = {
  best: 'gradeBest',
  good: 'gradeGood',
  inaccuracy: 'gradeInaccuracy',
  mistake: 'gradeMistake',
  blunder: 'gradeBlunder',
  forced: 'gradeForced',
};
const ERRORS = ['inaccuracy', 'mistake', 'blunder'];

function counts({ grades }: Review): HTMLElement {
  const shown = (Object.keys(GRADES) as Grade[]).filter((grade) => grade !== 'forced');
  const count = (grade: Grade): HTMLElement =>
    h('div', { class: grade }, h('dt', {}, say(GRADES[grade])), h('dd', {}, formatNumber(grades[grade])));
  return h('dl', { class: 'counts' }, ...shown.map(count));
}

export function report<Move>(
  review: Review,
  game: Reviewed<Move>,
  dialog: HTMLDialogElement,
): { node: HTMLElement; headline: HTMLElement } {
  const { moves, fall } = review;
  // The move that the story names comes first, with a mark of its own.
  const moments = [...new Set([...(fall ? [fall.move] : []), ...review.moments])];
  const { timeline } = game;
  const { unit } = timeline;
  const graph = new Graph(review, unit);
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
    timeline.show(index);
    game.mark(move as Move);
    // The slider says it already.
    told.setAttribute('aria-live', document.activeElement === graph.slider ? 'off' : 'polite');
    setText(place, say('reviewPlace', { unit, number: index + 1, count: moves.length }));
    setChildren(badge, h('span', { class: `grade ${move.grade}` }, say(GRADES[move.grade])));
    setText(text, move.text);
    graph.show(
      index,
      say('reviewSpoken', {
        place: place.textContent,
        outlook: Math.round(100 * move.outlook),
        text: move.text,
      }),
    );
    for (const [rank, chip] of chips.entries())
      setAttribute(chip, 'aria-pressed', moments[rank] === index + 1);
    setAttribute(onward, 'aria-disabled', nextError(1) === undefined && nextError(-1) === undefined);
  };

  const chips = moments.map((number) => {
    const move = moves[number - 1] as Review['moves'][number];
    const better = unit === 'piece' ? say('reviewTry', { better: move.better }) : move.better;
    const about = review.moments.includes(number) ? better : say('reviewLostHere');
    return button(
      { class: 'moment' },
      () => {
        show(number - 1);
        timeline.node.scrollIntoView({ block: 'nearest' });
      },
      h('b', {}, dot(review, number), say('reviewMoment', { unit, number })),
      h('span', { class: 'unseen' }, `, ${say(GRADES[move.grade])}: `),
      h('span', {}, about),
    );
  });
  const firstError = moves.findIndex(({ grade }) => ERRORS.includes(grade));
  const onward = button({}, () => show(nextError(1) ?? firstError), say('nextError'));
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
    {
      class: 'accuracy',
      tabindex: -1,
      role: 'group',
      'aria-label': say('accuracySpoken', { accuracy, story: review.story }),
    },
    h('p', {}, h('b', {}, accuracy), ' ', h('span', { class: 'note' }, say('accuracy'))),
    h('p', {}, review.story),
  );
  const steps = h(
    'div',
    { class: 'actions steps' },
    iconButton(BACK, say('stepPrevious', { unit }), () => show(index - 1)),
    iconButton(FORWARD, say('stepNext', { unit }), () => show(index + 1)),
    onward,
    button({ class: 'primary' }, playFrom, say('playFromHere')),
  );
  const lookedAt = h('div', { class: 'looked-at' }, timeline.node, told, steps);
  const node = h(
    'div',
    { class: 'report' },
    headline,
    graph.node,
    chips.length > 0 &&
      h('div', { class: 'moments', role: 'group', 'aria-label': say('reviewMoments', { unit }) }, ...chips),
    lookedAt,
    counts(review),
    h('details', {}, h('summary', {}, say('howJudged')), h('p', { class: 'note' }, game.method)),
  );
  show((moments[0] ?? moves.length) - 1);
  return { node, headline };
}

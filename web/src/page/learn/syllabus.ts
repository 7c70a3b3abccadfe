// The sections of Learn that list what there is to practise.
import { Check } from 'lucide';
import { type Child, h } from '../../base/dom.js';
import type { LessonRow, Options, PracticeRow, Syllabus } from '../../base/engine.js';
import { formatNumber } from '../../base/format.js';
import { icon } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { cardText } from '../shared/parts.js';
import { drillAddress, lessonAddress, trainerAddress } from '../shared/route.js';
import { boardPicture, stackPicture, tilesPicture } from '../shared/thumbnail.js';

function linkCard(
  href: string,
  picture: HTMLElement,
  name: string,
  line: string,
  badge?: Child,
): HTMLElement {
  return h('a', { class: 'button tile-card', href }, picture, cardText(name, line, badge));
}

export function lessonCard(lesson: LessonRow, options: Options, line: string): HTMLElement {
  return linkCard(
    lessonAddress(lesson.name),
    boardPicture(options, lesson.boards.at(-1) ?? []),
    lesson.title,
    line,
  );
}

const goldBadge = (text: string): HTMLElement => h('span', { class: 'badge gold' }, text);

/** For anything to practise in Blocks. */
export function practiceCard(
  { name, title, line, tally, badge, field }: PracticeRow,
  options: Options,
): HTMLElement {
  const picture = stackPicture(options, field);
  return linkCard(trainerAddress(name), picture, title, `${line} ${tally}`, badge !== '' && goldBadge(badge));
}

export function todayCards({ next, puzzles }: Syllabus, options: Options): Child[] {
  const { isDailyDone, due, waiting, rating } = puzzles;
  return [
    next && lessonCard(next, options, say('yourNextLesson')),
    linkCard(
      '#learn/puzzle/daily',
      tilesPicture(options, '.12./2341/5652/9873'),
      say('dailyPuzzle'),
      say(isDailyDone ? 'dailyPuzzleDone' : 'dailyPuzzleLine'),
      !isDailyDone && goldBadge(say('badgeNew')),
    ),
    linkCard(
      '#learn/puzzle/own',
      tilesPicture(options, '1.../3121/2854/1632'),
      say('ownPuzzles'),
      say(due === 0 && waiting > 0 ? 'ownPuzzlesLater' : 'ownPuzzlesLine', { count: waiting }),
      due > 0 && goldBadge(say('badgeDue', { count: due })),
    ),
    linkCard(
      '#learn/puzzle/rated',
      tilesPicture(options, '..21/1.34/4567/a983'),
      say('ratedPuzzles'),
      say('ratedPuzzlesLine', { rating: String(rating) }),
    ),
  ];
}

export function courseItems(
  lessons: (LessonRow | PracticeRow)[],
  address: (name: string) => string,
): Child[] {
  return lessons.map(({ name, title, isFinished }, index) =>
    h(
      'li',
      {},
      h(
        'a',
        { class: 'button tile-card', href: address(name) },
        h(
          'i',
          { class: isFinished && 'finished', 'aria-hidden': 'true' },
          isFinished ? icon(Check) : formatNumber(index + 1),
        ),
        h('span', {}, h('b', {}, title), isFinished && h('span', { class: 'unseen' }, say('lessonFinished'))),
      ),
    ),
  );
}

export function drillCards({ drills }: Syllabus, options: Options): Child[] {
  return drills.map(({ name, title, goal, tally, board }) =>
    linkCard(drillAddress(name), boardPicture(options, board), title, `${goal} ${tally}`),
  );
}

// The sections of Progress that show how the player is getting on.
import { Check, Minus, TrendingDown, TrendingUp, Trophy } from 'lucide';
import { type Child, h } from '../../base/dom.js';
import type { Chart, HabitRow, Milestone, Options, Overview } from '../../base/engine.js';
import { icon } from '../../base/icons.js';
import { type PhraseKey, say } from '../../base/words.js';
import { chip } from '../../elements/merge/chip.js';
import { lessonCard, practiceCard } from '../learn/syllabus.js';
import { showDay } from '../shared/dates.js';
import { cardText } from '../shared/parts.js';
import { lessonAddress, trainerAddress } from '../shared/route.js';
import { section } from '../shared/screen.js';
import { streakCard } from './streak.js';

const TRENDS = {
  fading: [TrendingDown, 'trendFading'],
  steady: [Minus, 'trendSteady'],
  growing: [TrendingUp, 'trendGrowing'],
} as const;

function habitItem({ name, trend, text }: HabitRow, href: string): HTMLElement {
  const [shape, word] = TRENDS[trend];
  const sign = h('span', { class: `trend ${trend}` }, icon(shape), say(word));
  return h('li', {}, h('a', { class: 'button tile-card', href }, sign, ' ', cardText(name, text)));
}

function chartCard({ title, name, usual, text, points }: Chart): HTMLElement {
  const bar = ({ text, height }: Chart['points'][number]): HTMLElement => {
    const node = h('i', { title: text });
    node.style.height = `${100 * height}%`;
    return node;
  };
  const values = points.map((point) => point.text).join('; ');
  return h(
    'figure',
    { class: 'panel-card chart' },
    h('figcaption', {}, cardText(title, name), ' ', h('strong', {}, usual)),
    h(
      'div',
      { class: 'chart-bars', role: 'img', 'aria-label': say('chartValues', { values }) },
      ...points.map(bar),
    ),
    h('p', { class: 'note' }, text),
  );
}

function milestoneItem({ text, tile, date }: Milestone, options: Options): HTMLElement {
  const sign = tile && date ? chip(options, tile) : h('i', {}, icon(date ? Check : Trophy));
  sign.setAttribute('aria-hidden', 'true');
  const when = h('span', { class: date ? 'note' : 'unseen' }, date ? showDay(date) : say('notYet'));
  return h('li', { class: Boolean(date) && 'reached' }, sign, h('span', {}, text, ' ', when));
}

export function trendSections(overview: Overview, options: Options): Child[] {
  const { habits, next, blocksHabits, blocksNext, practised, charts } = overview;
  const habitSection = (title: PhraseKey, rows: HabitRow[], address: (habit: string) => string): Child =>
    rows.length > 0 &&
    section(
      say(title),
      h('ul', { class: 'cards' }, ...rows.map((row) => habitItem(row, address(row.habit)))),
    );
  const cardSection = (title: PhraseKey, cards: Child[]): Child =>
    cards.some(Boolean) && section(say(title), h('div', { class: 'cards' }, ...cards));
  const none = (text: string): HTMLElement => h('p', { class: 'empty-note' }, text);
  return [
    streakCard(overview),
    // A first lesson of 2048 can wait for a player who has shown a habit only in Blocks.
    cardSection('practiseNext', [
      next && (habits.length > 0 || !blocksNext) ? lessonCard(next, options, next.task) : undefined,
      blocksNext ? practiceCard(blocksNext, options) : undefined,
    ]),
    habitSection('yourHabits', habits, lessonAddress),
    habitSection('yourBlocksHabits', blocksHabits, (habit) => trainerAddress(`lesson/${habit}`)),
    cardSection(
      'yourPractice',
      practised.map((row) => practiceCard({ ...row, line: '' }, options)),
    ),
    section(
      say('charts'),
      charts.length > 0 ? h('div', { class: 'cards' }, ...charts.map(chartCard)) : none(say('noCharts')),
    ),
  ];
}

export function milestoneSection({ milestones }: Overview, options: Options): HTMLElement {
  const items = milestones.map((milestone) => milestoneItem(milestone, options));
  return section(say('milestones'), h('ul', { class: 'cards milestones' }, ...items));
}

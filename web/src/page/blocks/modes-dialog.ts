// Choosing a mode and its options.
import { formatResult } from '../../blocks/names.js';
import { BlocksDeal, blocksSides } from '../../engine.js';
import { type Child, h, setChildren } from '../../shell/dom.js';
import { openDialog } from '../dialog.js';
import { listed, note, numbered, row, select } from '../fields.js';
import type { Preferences } from '../preferences.js';
import type { BlocksPage } from './page.js';

const MODES = {
  marathon: ['Marathon', 'Ever faster, for points'],
  sprint: ['Sprint', '40 lines against the clock'],
  ultra: ['Ultra', 'Two minutes, for points'],
  dig: ['Dig', 'Clear the garbage'],
  versus: ['Versus', 'Outlast the bot'],
  zen: ['Zen', 'No gravity, with undo'],
  classic: ['Classic', 'The rules of 1989'],
  custom: ['Custom', 'Your own field and pieces'],
} as const;
const RIVALS = Object.fromEntries(
  [
    'Beginner',
    'Gentle',
    'Casual',
    'Steady',
    'Keen',
    'Sharp',
    'Expert',
    'Master',
    'Champion',
    'Unbeatable',
  ].map((name, index) => [index + 1, `${index + 1}: ${name}`]),
);
type Family = keyof typeof MODES;

/** By level, rows a second, and instant. */
const GRAVITIES = ['levels', '0', '0.5', '1', '2', '5', '10', '20', '60', 'instant'];

function showGravity(gravity: string): string {
  const named = { levels: 'By level', 0: 'None', 1: '1 row a second', instant: 'Instant' }[gravity];
  return named ?? `${gravity} rows a second`;
}

function levelsOf(family: Family): Record<string, string> {
  const deal = new BlocksDeal(`mode=${family}`);
  const levels = numbered(deal.levels());
  deal.free();
  return levels;
}

/** Two lists that set one parameter. */
function fieldSize(size: string): HTMLElement {
  const [columns, rows] = size
    .split('x')
    .map((side, index) =>
      select(
        { name: 'field', 'aria-label': index ? 'Rows' : 'Columns' },
        numbered(blocksSides(index > 0)),
        side,
      ),
    );
  return row(h('span', {}, 'Field size'), columns, '×', rows);
}

function familyOf(query: URLSearchParams): Family {
  const mode = query.get('mode')?.split('-')[0];
  if (query.has('field')) return 'custom';
  return (query.get('rules') ?? (mode === 'endless' ? 'marathon' : mode)) as Family;
}

/** The controls of a mode. Each is named for the parameter that it sets. */
function options(family: Family, value: (name: string) => string): Child[] {
  const list = (name: string, label: string, choices: Record<string, string>): HTMLElement =>
    row(h('label', { for: name }, label), select({ id: name, name }, choices, value(name)));
  const startLevel = list('level', 'Start level', levelsOf(family));
  if (family === 'marathon')
    return [list('mode', 'Length', { marathon: '150 lines', endless: 'Endless' }), startLevel];
  if (family === 'dig')
    return [list('mode', 'Rows of garbage', { 'dig-10': '10', 'dig-18': '18', 'dig-100': '100' })];
  if (family === 'versus') return [list('level', 'The bot’s level', RIVALS)];
  if (family === 'classic') return [startLevel];
  if (family !== 'custom') return [];
  return [
    fieldSize(value('field')),
    listed('gravity', 'Gravity', GRAVITIES, value('gravity'), showGravity),
    list('dealer', 'Dealer', { bag: 'Shuffled bags', uniform: 'Uniform' }),
    list('pieces', 'Pieces', { seven: 'The seven', six: 'Six odd ones' }),
    startLevel,
  ];
}

export function openModes(game: BlocksPage, preferences: Preferences): void {
  const { settings } = preferences;
  const own = new URLSearchParams(settings.get('blocks-game'));
  let family = familyOf(own);
  const details = h('div', { class: 'side' });
  const best = note('');

  const chosen = (): BlocksDeal => {
    const deal = new BlocksDeal(`mode=${family}`);
    const values = new FormData(form);
    values.delete('family');
    for (const name of values.keys()) deal.set(name, values.getAll(name).join('x'));
    return deal;
  };
  const showBest = (): void => {
    const deal = chosen();
    const session = deal.start(0, settings);
    const result = session.best(game.keeper.records);
    best.textContent = result ? `Best: ${formatResult(session.facts().race, result)}` : '';
    session.free();
    deal.free();
  };
  const showOptions = (): void => {
    const kept = family === familyOf(own) ? own : new URLSearchParams(settings.get(`blocks-${family}`));
    setChildren(details, ...options(family, (name) => kept.get(name) ?? ''));
    showBest();
  };
  const choice = ([value, [name, aim]]: [string, readonly [string, string]]): HTMLElement => {
    const input = h('input', { type: 'radio', name: 'family', value, checked: value === family });
    input.addEventListener('change', () => {
      family = value as Family;
      showOptions();
    });
    return h('label', {}, input, h('span', {}, h('b', {}, name), ' ', aim));
  };

  const form = h(
    'form',
    { class: 'side' },
    h(
      'fieldset',
      { 'aria-label': 'Mode' },
      h('div', { class: 'choices modes' }, ...Object.entries(MODES).map(choice)),
    ),
    details,
    h('div', { class: 'actions pinned' }, best, h('button', { class: 'primary' }, 'Choose')),
  );
  details.addEventListener('input', showBest);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const deal = chosen();
    const { query } = deal;
    deal.free();
    // Each mode remembers its options, and so finds its game in progress again.
    if (details.firstChild) preferences.change({ [`blocks-${family}`]: query });
    dialog.close();
    game.choose(query);
  });
  showOptions();
  const dialog = openDialog('Modes', () => game.element.focus(), form);
}

// Choosing a mode and its options.
import { formatResult } from '../../blocks/names.js';
import { BlocksDeal } from '../../engine.js';
import { type Child, h, setChildren } from '../../shell/dom.js';
import { sentenceOf } from '../../text.js';
import { openDialog } from '../dialog.js';
import { note, row, select } from '../fields.js';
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

const levels = (from: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: 30 }, (_, index) => [from + index, String(from + index)]));

function familyOf(query: URLSearchParams): Family {
  const mode = query.get('mode')?.split('-')[0];
  if (query.has('field')) return 'custom';
  return (query.get('rules') ?? (mode === 'endless' ? 'marathon' : mode)) as Family;
}

/** The controls of a mode. Each is named for the parameter that it sets. */
function options(family: Family, value: (name: string) => string): Child[] {
  const list = (name: string, label: string, choices: Record<string, string>): HTMLElement =>
    row(h('label', { for: name }, label), select({ id: name, name }, choices, value(name)));
  const text = (name: string, label: string): HTMLElement =>
    row(
      h('label', { for: name }, label),
      h('input', { id: name, name, value: value(name), autocomplete: 'off', class: 'wide' }),
    );
  const startLevel = list('level', 'Start level', levels(family === 'classic' ? 0 : 1));
  if (family === 'marathon')
    return [list('mode', 'Length', { marathon: '150 lines', endless: 'Endless' }), startLevel];
  if (family === 'dig')
    return [list('mode', 'Rows of garbage', { 'dig-10': '10', 'dig-18': '18', 'dig-100': '100' })];
  if (family === 'versus') return [list('level', 'The bot’s level', RIVALS)];
  if (family === 'classic') return [startLevel];
  if (family !== 'custom') return [];
  return [
    text('field', 'Field (columns x rows)'),
    text('gravity', 'Gravity (speed)'),
    note('Type levels, instant, or a number of rows a second.'),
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
  const error = h('p', { class: 'error', role: 'alert' });
  const best = note('');
  const controls = (): [string, string][] =>
    [...details.querySelectorAll<HTMLInputElement>('[name]')].map(({ name, value }) => [name, value]);

  /** The query of the chosen game; if that is impossible, the cause is shown, unless the player is still `typing`. */
  const check = (typing = false): string | undefined => {
    const deal = new BlocksDeal(`mode=${family}`);
    try {
      for (const [name, value] of controls()) deal.set(name, value);
      const session = deal.start(0, settings);
      const result = session.best(game.keeper.records);
      best.textContent = result ? `Best: ${formatResult(session.facts().race, result)}` : '';
      session.free();
      error.textContent = '';
      return deal.query;
    } catch (refusal) {
      if (!typing) error.textContent = sentenceOf(refusal);
      return undefined;
    } finally {
      deal.free();
    }
  };
  const showOptions = (): void => {
    const kept = family === familyOf(own) ? own : new URLSearchParams(settings.get(`blocks-${family}`));
    setChildren(details, ...options(family, (name) => kept.get(name) ?? ''));
    check();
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
    error,
    h('div', { class: 'actions pinned' }, best, h('button', { class: 'primary' }, 'Choose')),
  );
  // An error goes as soon as it is mended, so that the form does not shift under a click on its button.
  details.addEventListener('input', () => check(true));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const query = check();
    if (!query) return;
    // Each mode remembers its options, and so finds its game in progress again.
    if (controls().length > 0) preferences.change({ [`blocks-${family}`]: query });
    dialog.close();
    game.choose(query);
  });
  showOptions();
  const dialog = openDialog('Modes', () => game.element.focus(), form);
}

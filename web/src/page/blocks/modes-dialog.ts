// Choosing a mode and its options. The engine says which there are.
import { h, setChildren } from '../../base/dom.js';
import {
  blocksModes,
  type MenuMode,
  type ModeChoice,
  type ModeOption,
  type Options,
  type Profile,
} from '../../base/engine.js';
import { formatResult } from '../../base/format.js';
import { say } from '../../base/words.js';
import { openDialog } from '../shared/dialog.js';
import { note, row } from '../shared/fields.js';

function list({ parameter, choices, chosen }: ModeOption, attributes: Record<string, string>): HTMLElement {
  const options = choices.map(({ value, label }) =>
    h('option', { value, selected: value === chosen }, label),
  );
  return h('select', { name: parameter, ...attributes }, ...options);
}

/** The two sides of a field share a row. */
function rows(options: ModeOption[]): HTMLElement[] {
  const [columns, height] = options
    .filter(({ parameter }) => parameter === 'field')
    .map((side) => list(side, { 'aria-label': side.label }));
  const others = options.filter(({ parameter }) => parameter !== 'field');
  return [
    ...(columns ? [row(h('span', {}, say('fieldSize')), columns, '×', height)] : []),
    ...others.map((option) =>
      row(h('label', { for: option.parameter }, option.label), list(option, { id: option.parameter })),
    ),
  ];
}

export function openModes(
  profile: Profile,
  options: Options,
  choose: (choice: ModeChoice) => void,
  closed: () => void,
): void {
  const modes = blocksModes(options);
  let mode = modes.find(({ current }) => current) as MenuMode;
  const details = h('div', { class: 'side' });
  const best = note('');

  const chosen = (): ModeChoice => ({
    family: mode.family,
    options: [...details.querySelectorAll('select')].map(({ name, value }) => [name, value]),
  });
  const showBest = (): void => {
    const found = profile.bestOfMode(chosen());
    best.textContent = found ? say('bestSoFar', { best: formatResult(found.timed, found.result) }) : '';
  };
  const showOptions = (shown: MenuMode): void => {
    mode = shown;
    setChildren(details, ...rows(mode.options));
    showBest();
  };
  const choice = (one: MenuMode): HTMLElement => {
    const input = h('input', { type: 'radio', name: 'family', value: one.family, checked: one.current });
    input.addEventListener('change', () => showOptions(one));
    return h('label', {}, input, h('span', {}, h('b', {}, one.name), ' ', one.line));
  };

  const form = h(
    'form',
    { class: 'side' },
    h('fieldset', { 'aria-label': say('mode') }, h('div', { class: 'choices modes' }, ...modes.map(choice))),
    details,
    h('div', { class: 'actions pinned' }, best, h('button', { class: 'primary' }, say('choose'))),
  );
  details.addEventListener('input', showBest);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.close();
    choose(chosen());
  });
  showOptions(mode);
  const dialog = openDialog(say('modes'), closed, form);
}

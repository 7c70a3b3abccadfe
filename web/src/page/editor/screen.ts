// The editor of Blocks: a field to draw on, and what can be done with the position.
import { button, h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import type { Games } from '../library/games.js';
import { copyable } from '../shared/copyable.js';
import { select } from '../shared/parts.js';
import { trainerAddress } from '../shared/route.js';
import { section, titleBar } from '../shared/screen.js';
import { EditedFumen } from './document.js';
import { EditorField } from './field.js';
import { solverSection } from './solver.js';
import { labelled, pageBar, pageFields, refusals, toolBar } from './tools.js';

function drillSection(games: Games, fumen: EditedFumen): HTMLElement {
  const goals = {
    'perfect-clear': say('goalPerfectClear'),
    quad: say('goalQuad'),
    ...Object.fromEntries([1, 2, 3].map((count) => [`spin-${count}`, say('goalSpin', { count })])),
    ...Object.fromEntries([1, 2, 4, 8].map((count) => [`lines-${count}`, say('goalLines', { count })])),
    dig: say('goalDig'),
    clean: say('goalClean'),
    uncover: say('goalUncover'),
  };
  const goal = select({}, goals, 'perfect-clear');
  const { error, attempt } = refusals();
  fumen.watch(() => error.replaceChildren());
  const leave = (open: () => unknown) => (): void => {
    fumen.store();
    attempt(open);
  };
  const play = leave(() => games.go({ game: 'blocks', query: fumen.editor.gameQuery() }));
  const drill = leave(() =>
    games.open(trainerAddress(`drill/${fumen.editor.drill(goal.value, fumen.pattern)}`)),
  );
  const actions = [
    button({}, play, say('playPosition')),
    button({ class: 'primary' }, drill, say('makeDrill')),
  ];
  return section(
    say('practise'),
    labelled('drillGoal', goal),
    h('div', { class: 'actions even' }, ...actions),
    error,
  );
}

function shareSection(fumen: EditedFumen): HTMLElement {
  const { field, status, copy } = copyable('', say('editorFumen'));
  const { error, attempt } = refusals();
  const pasted = h('input', { autocomplete: 'off', spellcheck: 'false' });
  const load = (): void => {
    if (attempt(() => fumen.apply({ load: pasted.value }))) pasted.value = '';
  };
  pasted.addEventListener('keydown', ({ key }) => key === 'Enter' && load());
  fumen.watch((_, edit) => {
    status.textContent = '';
    // A long fumen is not written out at each cell of a stroke.
    if (typeof edit !== 'object' || !('drag' in edit)) field.value = fumen.editor.fumen();
  });
  const copyLink = (): unknown => copy(new URL(fumen.address, location.href).href);
  const actions = [button({}, () => copy(), say('copyFumen')), button({}, copyLink, say('copyLink'))];
  return section(
    say('editorShare'),
    field,
    h('div', { class: 'actions even' }, ...actions),
    status,
    h('div', { class: 'pair' }, labelled('pasteFumen', pasted), button({}, load, say('open'))),
    error,
  );
}

/** `name` is the rest of the address. Throws if its fumen cannot be read. */
export function editorScreen(games: Games, name: string, signal: AbortSignal): HTMLElement {
  const { options } = games.preferences;
  const fumen = new EditedFumen(name, signal);
  const field = new EditorField(fumen, options, signal);
  const showField = (): void => field.node.scrollIntoView({ block: 'nearest' });
  const drawing = h(
    'div',
    { class: 'drawing scaled' },
    field.node,
    field.brushes,
    toolBar(fumen, signal),
    pageBar(fumen),
    h('p', { class: 'note fine', id: 'editor-keys' }, say('editorKeys')),
  );
  const forms = h(
    'div',
    { class: 'forms' },
    pageFields(fumen),
    solverSection(fumen, showField, options, signal),
    drillSection(games, fumen),
    shareSection(fumen),
  );
  const bar = titleBar(say('editor'), () => games.back());
  return h(
    'div',
    { class: 'screen blocks-editor' },
    bar,
    h('div', { class: 'editor-layout' }, drawing, forms),
  );
}

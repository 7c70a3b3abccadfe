// The buttons and fields that edit anything but the cells.
import { ChevronLeft, ChevronRight, CopyMinus, CopyPlus, FlipVertical2, Redo2, Trash2, Undo2 } from 'lucide';
import { aimsAt, h, setAttribute, setText } from '../../base/dom.js';
import type { Edit, Kind } from '../../base/engine.js';
import { sentenceOf } from '../../base/format.js';
import { type IconNode, iconButton, labelledButton } from '../../base/icons.js';
import { type PhraseKey, say } from '../../base/words.js';
import { KINDS } from '../../elements/blocks/brush.js';
import { errorLine, note, select } from '../shared/parts.js';
import type { EditedFumen } from './document.js';

/** Where a refusal is explained. `attempt` clears it, and says whether `action` went through. */
export function refusals(): { error: HTMLElement; attempt(action: () => unknown): boolean } {
  const error = errorLine();
  const attempt = (action: () => unknown): boolean => {
    error.textContent = '';
    try {
      action();
    } catch (refusal) {
      error.textContent = sentenceOf(refusal);
    }
    return error.textContent === '';
  };
  return { error, attempt };
}

/** A control under its name. */
export function labelled(name: PhraseKey, control: HTMLElement): HTMLElement {
  control.id = `editor-${name}`;
  return h('div', { class: 'labelled' }, h('label', { for: control.id }, say(name)), control);
}

const lettersInput = (placeholder: string): HTMLInputElement =>
  h('input', {
    class: 'letters',
    dir: 'ltr',
    placeholder,
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
  });

export function toolBar(fumen: EditedFumen, signal: AbortSignal): HTMLElement {
  const tool = (shape: IconNode, name: 'undo' | 'redo' | 'mirror' | 'clear'): HTMLElement =>
    labelledButton(shape, say(name), () => fumen.apply(name), 'stacked');
  const [undo, redo] = [tool(Undo2, 'undo'), tool(Redo2, 'redo')];
  fumen.watch(({ canUndo, canRedo }) => {
    setAttribute(undo, 'aria-disabled', !canUndo);
    setAttribute(redo, 'aria-disabled', !canRedo);
  });
  const undoOnKey = (event: KeyboardEvent): void => {
    const edit = ({ z: event.shiftKey ? 'redo' : 'undo', y: 'redo' } as const)[event.key.toLowerCase()];
    if (!edit || !(event.ctrlKey || event.metaKey) || aimsAt(event, 'dialog, input:not([type])')) return;
    event.preventDefault();
    fumen.apply(edit);
  };
  document.body.addEventListener('keydown', undoOnKey, { signal });
  return h('div', { class: 'editor-row' }, undo, redo, tool(FlipVertical2, 'mirror'), tool(Trash2, 'clear'));
}

export function pageBar(fumen: EditedFumen): HTMLElement {
  const { error, attempt } = refusals();
  const place = h('p', { class: 'caption', 'aria-live': 'polite' });
  const step = (by: number) => (): void => fumen.apply({ show: fumen.editor.facts().page + by });
  const previous = iconButton(ChevronLeft, say('previousPage'), step(-1), 'paging');
  const next = iconButton(ChevronRight, say('nextPage'), step(1), 'paging');
  const add = iconButton(CopyPlus, say('addPage'), () => attempt(() => fumen.apply('add-page')));
  const remove = iconButton(CopyMinus, say('removePage'), () => attempt(() => fumen.apply('remove-page')));
  fumen.watch(({ page, pages }) => {
    setText(place, say('fumenPageOf', { page, pages }));
    setAttribute(previous, 'aria-disabled', page === 1);
    setAttribute(next, 'aria-disabled', page === pages);
    setAttribute(remove, 'aria-disabled', pages === 1);
  });
  return h('div', {}, h('div', { class: 'editor-row' }, previous, place, next, add, remove), error);
}

/** The queue, the hold and the comment of the page, and the pattern. */
export function pageFields(fumen: EditedFumen): HTMLElement {
  const { error, attempt } = refusals();
  const kinds = Object.fromEntries([...KINDS].map((kind) => [kind, kind]));
  const [queue, hold, words] = [
    lettersInput('TIOLJSZ'),
    select({}, { '': say('noPiece'), ...kinds }, ''),
    h('input'),
  ];
  let typedIn: HTMLElement | undefined;
  const bind = (control: HTMLElement, edit: () => Edit): void =>
    control.addEventListener('input', () => {
      typedIn = control;
      setAttribute(control, 'aria-invalid', !attempt(() => fumen.apply(edit())));
      typedIn = undefined;
    });
  bind(queue, () => ({ queue: queue.value }));
  bind(hold, () => ({ hold: (hold.value as Kind) || undefined }));
  bind(words, () => ({ words: words.value }));
  fumen.watch((facts) => {
    error.textContent = '';
    for (const [control, value] of [
      [queue, facts.queue],
      [hold, facts.hold ?? ''],
      [words, facts.words],
    ] as const) {
      // Tidying what is being typed would move the caret.
      if (control !== typedIn) control.value = value;
      control.removeAttribute('aria-invalid');
    }
  });
  const pattern = Object.assign(lettersInput('*p7'), { value: fumen.pattern });
  pattern.addEventListener('input', () => {
    fumen.pattern = pattern.value;
  });
  const pieces = h('div', { class: 'pair' }, labelled('queue', queue), labelled('hold', hold));
  return h(
    'div',
    { class: 'side' },
    pieces,
    error,
    labelled('thenPattern', pattern),
    note(say('patternHelp')),
    labelled('pageComment', words),
  );
}

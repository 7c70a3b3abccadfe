// Enter a board: paste one in any form, or tap its cells. The cells always show how the text was read.
import { boardRemarks, mergeSides, type Settings, tileColours } from '../../engine.js';
import { button, h, hex, setChildren } from '../../shell/dom.js';
import { sentenceOf } from '../../text.js';
import { openDialog } from '../dialog.js';
import { numbered, row, select } from '../fields.js';
import type { MergePage } from './page.js';

const TILES = Array.from({ length: 17 }, (_, index) => 2 ** (index + 1));

export function openBoardEntry(game: MergePage, settings: Settings): void {
  const pasted = h('textarea', {
    rows: 3,
    spellcheck: 'false',
    id: 'board-text',
    placeholder: '2 0 0 2 / 4 2 0 0 / …',
  });
  const remarks = h('p', { class: 'note', role: 'status' });
  const error = h('p', { class: 'error', role: 'alert' });
  const cells = h('div', { class: 'entered', role: 'group', 'aria-label': 'The board as read' });
  const { session: current } = game.keeper;
  const sides = (['Rows', 'Columns'] as const).map((name) =>
    select({ 'aria-label': name }, numbered(mergeSides()), ''),
  );
  let rows = Array.from({ length: current.rows }, () => Array<number>(current.columns).fill(0));

  const paint = (cell: HTMLSelectElement, columns: number): void => {
    const step = Math.log2(Number(cell.value));
    const [background = '', color = ''] = step > 0 ? [...tileColours(settings, step, step, 1)].map(hex) : [];
    const fontSize = `${Math.min(18, Math.min(60, (Math.min(innerWidth, 360) - 100) / columns) * (1.4 / cell.value.length))}px`;
    Object.assign(cell.style, { background, color, fontSize });
  };
  /** After a change to the cells, the text follows them. */
  const write = (): void => {
    pasted.value = rows.map((values) => values.join(' ')).join(' / ');
    remarks.textContent = error.textContent = '';
  };
  const show = (): void => {
    const columns = rows[0]?.length ?? 0;
    const cell = (values: number[], y: number, x: number): HTMLElement => {
      const choices = Object.fromEntries(
        [0, ...TILES, values[x]].map((value) => [value, String(value || '·')]),
      );
      const node = select({ 'aria-label': `Row ${y + 1}, column ${x + 1}` }, choices, String(values[x]));
      node.firstElementChild?.setAttribute('aria-label', 'empty');
      node.addEventListener('change', () => {
        values[x] = Number(node.value);
        paint(node, columns);
        write();
      });
      paint(node, columns);
      return node;
    };
    setChildren(cells, ...rows.flatMap((values, y) => values.map((_, x) => cell(values, y, x))));
    cells.style.setProperty('--columns', String(columns));
    cells.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    for (const [index, side] of sides.entries()) side.value = String(index ? columns : rows.length);
  };
  const read = (): boolean => {
    try {
      remarks.textContent = boardRemarks(pasted.value);
      const session = game.readBoard(pasted.value);
      const [values, { columns }] = [[...session.values()], session];
      rows = Array.from({ length: session.rows }, (_, y) => values.slice(y * columns, (y + 1) * columns));
      session.free();
      error.textContent = '';
      show();
      return true;
    } catch (refusal) {
      remarks.textContent = '';
      error.textContent = sentenceOf(refusal);
      return false;
    }
  };
  const play = (advises: boolean) => (): void => {
    if (pasted.value.trim() && !read()) return;
    if (!rows.flat().some(Boolean)) {
      error.textContent = 'The board has no tile yet.';
      return;
    }
    if (!pasted.value.trim()) write();
    dialog.close();
    game.open(game.readBoard(pasted.value));
    if (advises) game.send('hint');
  };

  pasted.addEventListener('input', read);
  const size = row(h('span', {}, 'Or tap the cells'), sides[0], '×', sides[1]);
  size.addEventListener('change', () => {
    const [height = 0, width = 0] = sides.map((side) => Number(side.value));
    rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? 0),
    );
    write();
    show();
  });
  show();
  const dialog = openDialog(
    'Enter a board',
    () => game.element.focus(),
    h('label', { for: 'board-text' }, 'Paste a board, in nearly any form.'),
    pasted,
    size,
    cells,
    h(
      'div',
      { class: 'side pinned' },
      remarks,
      error,
      h(
        'div',
        { class: 'actions' },
        button({}, play(false), 'Play it'),
        button({ class: 'primary' }, play(true), 'Get a hint'),
      ),
    ),
  );
}

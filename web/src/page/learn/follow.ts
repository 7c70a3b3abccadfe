// Follows a game in another app. The coach names a move, the board makes it, and one tap says where the new tile came.
import { ArrowLeft, Undo2 } from 'lucide';
import type { Direction } from '../../../package/tilefall.js';
import { DIRECTIONS, MOVE_NAMES } from '../../base/directions.js';
import { button, h, setAttribute, setChildren } from '../../base/dom.js';
import { readBoard, slideRows } from '../../base/engine.js';
import { icon, labelledButton } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { chip } from '../../elements/merge/chip.js';
import type { Games } from '../library/games.js';
import { pageCoach } from '../shared/coach.js';
import { followAddress } from '../shared/route.js';
import { PracticeScreen } from './practice-screen.js';

const NEW_TILES = [2, 4] as const;

/** Throws if `text` is no board. */
export function followScreen(games: Games, text: string, signal: AbortSignal): HTMLElement {
  const { options } = games.preferences;
  const { rows: first, error } = readBoard(text, options);
  if (error) throw new Error(error);
  /** Each board on which a move was due, the latest last. */
  const boards = [first];
  const latest = (): number[][] => boards.at(-1) ?? first;
  let newTile: number = NEW_TILES[0];

  const cells = h('div', { class: 'entered', role: 'group', 'aria-label': say('tapNewTile') });
  cells.style.setProperty('--rows', String(first.length));
  cells.style.setProperty('--columns', String(first[0]?.length));
  const chooseTile = (value: number): void => {
    newTile = value;
    for (const [index, node] of tiles.entries())
      setAttribute(node, 'aria-pressed', NEW_TILES[index] === value);
  };
  const tiles = NEW_TILES.map((value) => button({}, () => chooseTile(value), String(value)));
  const moves = DIRECTIONS.map((direction) =>
    button(
      { class: direction, 'aria-label': say(MOVE_NAMES[direction]) },
      () => showAfter(direction),
      icon(ArrowLeft),
    ),
  );
  const choice = (label: string, buttons: HTMLElement[]): HTMLElement =>
    h('fieldset', {}, h('legend', { class: 'note' }, label), ...buttons);
  const choices = h(
    'div',
    { class: 'follow-choices scaled' },
    choice(say('youMoved'), moves),
    choice(say('newTileIs'), tiles),
  );
  const screen = new PracticeScreen(
    games,
    say('followGame'),
    h('div', { class: 'review-board' }, cells),
    choices,
  );

  const draw = (rows: number[][], isOpen: boolean): void => {
    const hadFocus = cells.contains(document.activeElement);
    const cell = (value: number, row: number, column: number): HTMLElement => {
      const label = `${say('cellAt', { row: row + 1, column: column + 1 })}: ${value || say('empty')}`;
      const place = (): void => advise(rows.with(row, (rows[row] ?? []).with(column, newTile)));
      return button(
        { class: 'plain', 'aria-label': label, disabled: value > 0 || !isOpen },
        place,
        value > 0 && chip(options, value),
      );
    };
    setChildren(
      cells,
      ...rows.flatMap((values, row) => values.map((value, column) => cell(value, row, column))),
    );
    if (hadFocus) cells.querySelector<HTMLElement>(':enabled')?.focus();
  };
  const showAfter = (direction: Direction): void => {
    const slid = slideRows(latest(), direction);
    if (!slid) return;
    for (const [index, node] of moves.entries())
      setAttribute(node, 'aria-pressed', DIRECTIONS[index] === direction);
    draw(slid, true);
  };
  const takeBack = (): void => {
    if (boards.length > 1) advise(boards.splice(-2)[0] ?? first);
  };
  const undo = labelledButton(Undo2, say('undo'), takeBack);
  const consult = async (board: number[][]): Promise<void> => {
    const coach = await pageCoach();
    const { advice } = await coach.hint({ board, fourChance: options.get('four-chance'), words: {} });
    if (signal.aborted || board !== latest()) return;
    for (const [index, node] of moves.entries())
      node.disabled = advice.values[DIRECTIONS[index] ?? 'left'] === null;
    if (!advice.best) {
      draw(board, false);
      return screen.tell(say('followOver'), say('followOverHow'));
    }
    screen.tell(say(MOVE_NAMES[advice.best]), `${advice.reason} ${say('followHow')}`, 'best');
    showAfter(advice.best);
  };
  const advise = (board: number[][]): void => {
    boards.push(board);
    // After a reload, the game goes on from here.
    history.replaceState(history.state, '', followAddress(board));
    setAttribute(undo, 'aria-disabled', boards.length === 1);
    chooseTile(NEW_TILES[0]);
    consult(board).catch((error) => screen.fail(error));
  };

  draw(first, false);
  screen.tell(say('working'), '');
  screen.offer(undo);
  advise(boards.pop() ?? first);
  return screen.node;
}

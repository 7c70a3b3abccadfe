// Steps through a stored game. It works on a copy, so looking changes nothing and is not counted as help.
import { Board } from '../merge/board.js';
import { button, h, setChildren } from '../shell/dom.js';
import { download } from '../shell/download.js';
import { BACK, FIRST, FORWARD, icon, iconButton, LAST, PAUSE, PLAY } from '../shell/icons.js';
import type { Stored } from '../storage/shelf.js';
import { fill } from '../text.js';
import { openDialog } from './dialog.js';
import type { MergePage } from './merge-page.js';
import type { Summary } from './summary.js';

const PLAYBACK_MS = 280;

export interface ViewerActions {
  reopened(): void;
  /** Absent for the game on the board. */
  remove?: () => void;
}

export function openViewer(game: MergePage, stored: Stored, summary: Summary, actions: ViewerActions): void {
  const session = game.read(stored.text);
  const { length, score, over } = session;
  const stage = h('div', { class: 'merge' });
  const board = new Board(stage);
  const slider = h('input', { type: 'range', min: 0, max: length, 'aria-label': 'Move' });
  const caption = h('p', { class: 'note caption' });
  let timer: number | undefined;

  const show = (moves: number): void => {
    session.seek(Math.min(Math.max(moves, 0), length), performance.now());
    board.show(session);
    caption.textContent = fill('Move {moves} of {length} · {score} points', {
      moves: session.moves,
      length,
      score: session.score,
    });
    slider.value = String(session.moves);
    slider.setAttribute('aria-valuetext', caption.textContent);
  };
  const setPlaying = (playing: boolean): void => {
    clearInterval(timer);
    timer = playing ? setInterval(advance, PLAYBACK_MS) : undefined;
    play.setAttribute('aria-pressed', String(playing));
    setChildren(play, icon(playing ? PAUSE : PLAY));
    caption.setAttribute('aria-live', playing ? 'off' : 'polite');
    if (playing && session.moves === length) show(0);
  };
  const advance = (): void => {
    if (!document.hidden) show(session.moves + 1);
    if (session.moves === length) setPlaying(false);
  };
  const stepTo = (moves: number): void => {
    setPlaying(false);
    show(moves);
  };
  const play = iconButton(PLAY, 'Play', () => setPlaying(timer === undefined));
  slider.addEventListener('input', () => stepTo(slider.valueAsNumber));

  const reopen = (): void => {
    game.prepareFor(session);
    game.keeper.reopen(stored);
    dialog.close();
    actions.reopened();
  };
  const remove = (): void => {
    dialog.close();
    actions.remove?.();
  };
  const attached = new AbortController();
  const closed = (): void => {
    setPlaying(false);
    attached.abort();
    session.free();
  };

  stage.append(
    h('div', { class: 'layout' }, board.node),
    h(
      'div',
      { class: 'side' },
      caption,
      slider,
      h(
        'div',
        { class: 'actions even' },
        iconButton(FIRST, 'First move', () => stepTo(0)),
        iconButton(BACK, 'Previous move', () => stepTo(session.moves - 1)),
        play,
        iconButton(FORWARD, 'Next move', () => stepTo(session.moves + 1)),
        iconButton(LAST, 'Last move', () => stepTo(length)),
      ),
      h(
        'div',
        { class: 'actions even' },
        actions.remove && button({ class: 'warning' }, remove, 'Delete'),
        button({}, () => download(`2048-${score}`, stored.text), 'Export'),
        button({ class: 'primary' }, reopen, over ? 'Reopen' : 'Play on'),
      ),
    ),
  );
  const dialog = openDialog(summary.headline, closed, stage);
  dialog.classList.add('viewer');
  dialog.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target !== slider && !event.altKey) stepTo(session.moves + step);
  });
  board.attach(attached.signal);
  stepTo(session.moves);
}

// Shows a stored game again. It works on a copy, so looking changes nothing and is not counted as help.
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import { button, h, setChildren, setText } from '../../base/dom.js';
import { download } from '../../base/download.js';
import { type GameSummary, routeOfRace, type StoredGame } from '../../base/engine.js';
import { FrameLoop } from '../../base/frames.js';
import { icon, iconButton } from '../../base/icons.js';
import { say } from '../../base/words.js';
import { openDialog } from './dialog.js';
import type { GamePage } from './game-page.js';
import { select } from './parts.js';

const SPEEDS = { '0.25': '¼×', '0.5': '½×', '1.0': '1×', '2.0': '2×', '4.0': '4×', '8.0': '8×' };
/** A hidden tab gets no frames, and should not skip ahead when it returns. */
const LONGEST_FRAME_MS = 100;

export interface ViewerOptions {
  review(): void;
  /** Absent where the game cannot be reopened, as it is the one just played. */
  playOn?: () => void;
  /** Absent for the game on the board. */
  remove?: () => void;
  closed?: () => void;
  plays?: boolean;
}

export function exportGame({ id, text }: StoredGame, { score }: GameSummary): void {
  download(`${id.kind}-${score}`, text);
}

export function openViewer(
  game: GamePage,
  stored: StoredGame,
  summary: GameSummary,
  options: ViewerOptions,
): void {
  const timeline = game.timeline(stored.text);
  const { length, step, unit } = timeline;
  const slider = h('input', { type: 'range', min: 0, max: length, 'aria-label': say('position') });
  const speed = select({ 'aria-label': say('playbackSpeed') }, SPEEDS, '1.0');
  const caption = h('p', { class: 'note caption' });
  let position = 0;
  /** The time of the last frame, while playing. */
  let playedAt: number | undefined;

  const show = (to: number, playing: boolean): void => {
    const before = Math.floor(position);
    position = Math.min(Math.max(to, 0), length);
    if (playing && Math.floor(position) === before) return;
    setText(caption, timeline.show(Math.floor(position), playing));
    slider.value = String(Math.floor(position));
    slider.setAttribute('aria-valuetext', caption.textContent);
  };
  const frames = new FrameLoop((now) => {
    if (playedAt === undefined) return false;
    const seconds = Math.min(now - playedAt, LONGEST_FRAME_MS) / 1000;
    playedAt = now;
    show(position + seconds * timeline.perSecond * Number(speed.value), true);
    if (position === length) setPlaying(false);
    return true;
  });
  const setPlaying = (playing: boolean): void => {
    playedAt = playing ? performance.now() : undefined;
    play.setAttribute('aria-pressed', String(playing));
    setChildren(play, icon(playing ? Pause : Play));
    caption.setAttribute('aria-live', playing ? 'off' : 'polite');
    if (playing && position === length) show(0, false);
    if (playing) frames.wake();
  };
  const stepTo = (to: number): void => {
    setPlaying(false);
    show(Math.floor(to), false);
  };
  const play = iconButton(Play, say('playReplay'), () => setPlaying(playedAt === undefined));
  slider.addEventListener('input', () => stepTo(slider.valueAsNumber));

  const reopen = (): void => {
    dialog.close();
    options.playOn?.();
  };
  const remove = (): void => {
    dialog.close();
    options.remove?.();
  };
  const race = summary.over && routeOfRace(stored.text);
  const attached = new AbortController();
  const closed = (): void => {
    setPlaying(false);
    attached.abort();
    options.closed?.();
  };

  timeline.node.append(
    h(
      'div',
      { class: 'side' },
      caption,
      h('div', { class: 'row seek', dir: 'ltr' }, slider, speed),
      h(
        'div',
        { class: 'actions even', dir: 'ltr' },
        iconButton(ChevronFirst, say('stepFirst', { unit }), () => stepTo(0)),
        iconButton(ChevronLeft, say('stepPrevious', { unit }), () => stepTo(position - step)),
        play,
        iconButton(ChevronRight, say('stepNext', { unit }), () => stepTo(position + step)),
        iconButton(ChevronLast, say('stepLast', { unit }), () => stepTo(length)),
      ),
      h(
        'div',
        { class: 'actions even' },
        options.remove && button({ class: 'warning' }, remove, say('delete')),
        button({}, () => exportGame(stored, summary), say('export')),
        ...timeline.exports,
        race && button({}, () => game.race(race, true), say('race')),
        button({}, options.review, say('review')),
        options.playOn && button({ class: 'primary' }, reopen, summary.over ? say('reopen') : say('playOn')),
      ),
    ),
  );
  const dialog = openDialog(summary.description.headline, closed, timeline.node);
  dialog.classList.add('viewer');
  dialog.addEventListener('keydown', (event) => {
    const by = { ArrowLeft: -step, ArrowRight: step }[event.key];
    if (!by || event.target === speed || event.altKey) return;
    event.preventDefault();
    stepTo(position + by);
  });
  timeline.attach(attached.signal);
  stepTo(timeline.start);
  if (options.plays) setPlaying(true);
}

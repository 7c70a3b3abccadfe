// A match: its lobby or its round, kept in step with the engine.

import { Pause } from 'lucide';
import { h, setText } from '../../base/dom.js';
import { download } from '../../base/download.js';
import {
  contests,
  type LobbyCommand,
  type Match,
  type MatchView,
  type StoredGame,
} from '../../base/engine.js';
import { FrameLoop } from '../../base/frames.js';
import { iconButton } from '../../base/icons.js';
import { say } from '../../base/words.js';
import type { Games } from '../library/games.js';
import { titleBar } from '../shared/screen.js';
import { Connection } from './connection.js';
import { listen } from './input.js';
import { askToLeave } from './leave-dialog.js';
import { Lobby, type RoomAddress } from './lobby.js';
import { Round } from './round.js';
import { Standings } from './standings.js';

/** A hidden tab gets no frames, but its game must go on. */
const TICK_MS = 200;
/** In case the browser is killed. */
const KEEP_MS = 10_000;

export class MatchScreen {
  readonly node: HTMLElement;
  readonly #games: Games;
  readonly #match: Match;
  readonly #connection: Connection | undefined;
  readonly #lobby: Lobby;
  readonly #round: Round;
  readonly #standings: Standings;
  readonly #title: HTMLElement;
  readonly #pause = iconButton(
    Pause,
    say('pause'),
    () => this.#act((match, now) => match.pause(now)),
    'plain',
  );
  readonly #frames = new FrameLoop((now) => this.#frame(now));
  #view: MatchView;
  #revision = -1;
  /** The number of a round that is over, and that the player has left for the lobby. */
  #dismissed: number | undefined;
  #keepsSeat = false;
  /** The games that were last stored, by entrant. */
  #kept: (StoredGame | undefined)[] = [];

  /** With no `room`, two players share this screen. */
  constructor(games: Games, match: Match, room: RoomAddress | undefined, signal: AbortSignal) {
    this.#games = games;
    this.#match = match;
    this.#view = match.view();
    const act = (input: (match: Match, now: number) => unknown): void => this.#act(input);
    const command = (command: LobbyCommand): void => act((match, now) => match.command(command, now));
    this.#lobby = new Lobby(games.preferences, room, command);
    this.#round = new Round(match, games.preferences.options, act, signal);
    this.#standings = new Standings(room === undefined, {
      command,
      resume: () => act((match, now) => match.resume(now)),
      hasReplay: (entrant) => match.replayText(entrant) !== undefined,
      save: (entrant) =>
        download(`round-${this.#view.round?.number}-${entrant + 1}`, match.replayText(entrant) ?? ''),
      review: (entrant) => this.#review(entrant),
      toLobby: () => {
        this.#dismissed = this.#view.round?.number;
        this.#show();
        this.#title.focus();
      },
    });
    this.#round.node.append(this.#standings.node);
    const bar = titleBar(
      say(room ? 'room' : 'oneScreen'),
      () => this.#back(),
      this.#round.clock,
      this.#pause,
    );
    this.#title = bar.querySelector('h2') as HTMLElement;
    this.node = h('div', { class: 'screen match' }, bar, this.#lobby.node, this.#round.node);
    // The room may have gone on to another round, so the game is stored before a new connection tells of that.
    const opened = (): void => this.#keepUnfinished();
    this.#connection =
      room === undefined ? undefined : new Connection(match, room.name, () => this.#follow(), opened);
    listen(act, () => this.#confirm(), signal);
    this.#watchTime(signal);
    this.#follow();
  }

  #watchTime(signal: AbortSignal): void {
    const tick = (): void => {
      this.#act((match, now) => match.tick(now));
      this.#connection?.checkSilence();
    };
    const timers = [setInterval(tick, TICK_MS), setInterval(() => this.#keepUnfinished(), KEEP_MS)];
    const rest = (): void => {
      this.#act((match, now) => match.pause(now));
      this.#keepUnfinished();
    };
    addEventListener('pagehide', rest, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && rest(), { signal });
    signal.addEventListener('abort', () => {
      rest();
      if (this.#connection && !this.#keepsSeat) this.#match.leave(performance.now());
      this.#connection?.flush();
      this.#connection?.close();
      this.#frames.stop();
      timers.forEach(clearInterval);
    });
  }

  get #runs(): boolean {
    return this.#view.round !== undefined && !this.#view.round.verdict && !this.#view.isClosed;
  }

  #act(input: (match: Match, now: number) => unknown): void {
    input(this.#match, performance.now());
    this.#follow();
  }

  #frame(now: number): boolean {
    this.#match.tick(now);
    this.#follow();
    this.#round.showClock(now);
    return this.#runs && !this.#view.isPaused;
  }

  #follow(): void {
    this.#connection?.flush();
    if (this.#revision !== this.#match.revision) {
      const [ran, hadRound] = [this.#runs, this.#view.round !== undefined];
      this.#revision = this.#match.revision;
      this.#view = this.#match.view();
      // A round may also have ended during a reload.
      if ((ran || !hadRound) && !this.#runs) this.#keep();
      this.#show();
    }
    for (const cue of this.#match.takeCues()) this.#round.react(cue);
  }

  #show(): void {
    const view = this.#view;
    const { round } = view;
    const hasPlayed = round?.entrants.some(({ player }) => player !== undefined);
    // A newcomer has no use for a result from before they came.
    if (round?.verdict && !hasPlayed && !this.#round.isShown) this.#dismissed = round.number;
    const shown = round?.number === this.#dismissed ? undefined : round;
    const all = contests(this.#games.preferences.options);
    const contest = all.find((one) => one.contest === shown?.contest);
    setText(this.#title, contest?.name ?? say(this.#connection ? 'room' : 'oneScreen'));
    this.#pause.hidden = this.#connection !== undefined || !this.#runs || view.isPaused;
    this.#lobby.node.hidden = shown !== undefined;
    this.#lobby.show(view);
    this.#round.show(view, contest);
    const next = all.find((one) => one.contest === view.contest);
    this.#standings.show(view, shown, next === contest ? undefined : next?.name);
    this.#frames.wake();
  }

  /** A stray tap must not cost a live round. */
  #back(): void {
    const isPlaying = this.#runs && this.#view.round?.entrants.some(({ player }) => player !== undefined);
    if (this.#connection && isPlaying)
      askToLeave(
        () => this.#games.back(),
        () => this.#round.focus(),
      );
    else this.#games.back();
  }

  /** Presses the main button, for a gamepad. */
  #confirm(): void {
    const panel = this.#round.isShown ? this.#standings : this.#lobby;
    if (!panel.node.hidden) panel.confirm();
  }

  /** Stores the games of this screen's players. */
  #keep(): void {
    const { profile } = this.#games;
    this.#kept = (this.#view.round?.entrants ?? []).map(({ player }, entrant) =>
      player === undefined ? undefined : this.#match.keep(profile, entrant),
    );
    if (this.#kept.some(Boolean)) profile.notePlay();
  }

  #keepUnfinished(): void {
    if (this.#runs) this.#keep();
  }

  #review(entrant: number): void {
    // Another tab may have taken over the seat, and stored more of the game than this one has.
    if (!this.#view.isClosed) this.#keep();
    const game = this.#kept[entrant];
    if (!game) return;
    this.#keepsSeat = true;
    if (this.#connection) this.#act((match, now) => match.command('review', now));
    this.#games.review(game);
  }
}

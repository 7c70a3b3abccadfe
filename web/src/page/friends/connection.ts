// Carries a match's messages to and from its room, and connects again for as long as the engine asks for that.

import type { Match } from '../../base/engine.js';

const RETRY_MS = 1000;

export class Connection {
  readonly #match: Match;
  readonly #url: string;
  readonly #changed: () => void;
  readonly #opened: () => void;
  #socket: WebSocket | undefined;
  #retry: number | undefined;

  constructor(match: Match, room: string, changed: () => void, opened: () => void) {
    this.#match = match;
    this.#url = new URL(`rooms/${room}`, location.href).href.replace(/^http/, 'ws');
    this.#changed = changed;
    this.#opened = opened;
    this.#connect();
  }

  /** Sends what waits. */
  flush(): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    for (const request of this.#match.takeRequests()) this.#socket.send(request);
  }

  /** A network that has gone closes no socket. */
  checkSilence(): void {
    if (this.#socket && this.#match.isSilent(performance.now())) this.#lost();
  }

  close(): void {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #connect(): void {
    this.#match.connect(performance.now());
    this.#socket = new WebSocket(this.#url);
    this.#socket.onopen = () => {
      this.#opened();
      this.flush();
    };
    this.#socket.onclose = () => this.#lost();
    this.#socket.onmessage = ({ data }) => {
      this.#match.receive(data, performance.now());
      this.#changed();
    };
  }

  #lost(): void {
    this.close();
    if (this.#match.disconnected()) this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
    this.#changed();
  }
}

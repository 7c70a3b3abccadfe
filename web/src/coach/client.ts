// Asks the coach's service. Its worker is started on first use, and again after a failure.
import { currentSpeech, type Speech } from '../base/words.js';
import { serve } from './coach-service.js';
import type { Parts, Question, Reply, Request } from './protocol.js';

/** Without a worker, the page must still get its frames. */
const SLICE_MS = 6;
/** A worker that is silent for this long with work to do is taken for dead. */
const PATIENCE_MS = 20_000;
/** A game outside the document may ask again and again, and starting the worker takes a hundred hints' time. */
const LINGER_MS = 2000;

interface Asked {
  resolve(answer: unknown): void;
  reject(error: unknown): void;
  progress?: (share: number) => void;
}

export class CoachClient {
  readonly #workerSource: string;
  readonly #parts: Parts;
  readonly #asked = new Map<number, Asked>();
  #speech = currentSpeech();
  #lastId = 0;
  #askers = 0;
  #stays = true;
  #lingering: number | undefined;
  #opened: Promise<unknown> | undefined;
  #worker: Worker | undefined;
  #send: (request: Request) => void = () => undefined;
  #watch: number | undefined;

  constructor(workerSource: string, parts: Parts) {
    this.#workerSource = workerSource;
    this.#parts = parts;
  }

  async ask<Answer>(
    question: Question,
    progress?: (share: number) => void,
    signal?: AbortSignal,
  ): Promise<Answer> {
    this.#askers++;
    try {
      this.#opened ??= this.#openWorker().catch(() => this.#openHere());
      await this.#opened;
      signal?.throwIfAborted();
      return (await this.#request(question, progress, signal)) as Answer;
    } finally {
      this.#askers--;
      clearTimeout(this.#lingering);
      if (!this.#stays) this.#lingering = setTimeout(() => this.stay(this.#stays), LINGER_MS);
    }
  }

  speak(speech: Speech): void {
    if (this.#opened && speech !== this.#speech) this.#send({ id: ++this.#lastId, speech });
    this.#speech = speech;
  }

  stay(stays: boolean): void {
    this.#stays = stays;
    if (!stays && this.#askers === 0) this.#close('it was closed');
  }

  async #openWorker(): Promise<unknown> {
    const url = URL.createObjectURL(new Blob([this.#workerSource], { type: 'text/javascript' }));
    try {
      const worker = new Worker(url);
      worker.onmessage = (event) => this.#take(event.data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.#close('its worker stopped');
      };
      this.#worker = worker;
      this.#send = (request) => worker.postMessage(request);
      return await this.#request({ parts: this.#parts, speech: this.#speech });
    } finally {
      URL.revokeObjectURL(url);
    }
  }

  #openHere(): Promise<unknown> {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#send = serve((reply) => this.#take(reply), SLICE_MS);
    this.#opened = this.#request({ parts: this.#parts, speech: this.#speech });
    return this.#opened;
  }

  #request(question: Question, progress?: (share: number) => void, signal?: AbortSignal): Promise<unknown> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => {
        this.#send({ id, cancel: true });
        this.#take({ id, error: 'it was cancelled' });
      });
      this.#asked.set(id, { resolve, reject, progress });
      if (this.#asked.size === 1) this.#keepWatch();
      this.#send({ id, ...question });
    });
  }

  /** An answer that nobody waits for any more is dropped. */
  #take(reply: Reply): void {
    const asked = this.#asked.get(reply.id);
    if ('progress' in reply) asked?.progress?.(reply.progress);
    else this.#asked.delete(reply.id);
    if ('answer' in reply) asked?.resolve(reply.answer);
    if ('error' in reply) asked?.reject(new Error(reply.error));
    if ('error' in reply && reply.fatal) this.#close(reply.error);
    this.#keepWatch();
  }

  #keepWatch(): void {
    clearTimeout(this.#watch);
    if (this.#worker && this.#asked.size > 0)
      this.#watch = setTimeout(() => this.#close('it did not answer'), PATIENCE_MS);
  }

  #close(cause: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#opened = undefined;
    for (const id of [...this.#asked.keys()]) this.#take({ id, error: cause });
  }
}

// Answers requests with the coach's wasm: in a worker or, where a host forbids workers, a slice at a time.
import init, { Coach, Reviewing } from '../../generated/coach.js';
import { fromBase64, inflate } from '../unpack.js';
import type { Parts, Reply, Request } from './protocol.js';

async function wake([wasm, strong, steady]: Parts): Promise<Coach> {
  await init({ module_or_path: await inflate(wasm, 'gzip') });
  return new Coach(fromBase64(strong), fromBase64(steady));
}

/** The first request brings the parts. Long work gives way after each `sliceMs`. */
export function serve(reply: (reply: Reply) => void, sliceMs: number): (request: Request) => void {
  let waking: Promise<Coach> | undefined;
  const wanted = new Set<number>();

  async function review(id: number, coach: Coach, replay: string): Promise<string | undefined> {
    const reviewing = new Reviewing(replay);
    try {
      while (wanted.has(id)) {
        for (const began = performance.now(); performance.now() - began < sliceMs; ) {
          if (!reviewing.step(coach)) return reviewing.review();
        }
        reply({ id, progress: reviewing.progress() });
        await new Promise((resolve) => setTimeout(resolve));
      }
      return undefined;
    } finally {
      reviewing.free();
    }
  }

  async function answer(request: Request): Promise<string | undefined> {
    if ('parts' in request) waking = wake(request.parts);
    const coach = await (waking as Promise<Coach>);
    if ('review' in request) return review(request.id, coach, request.review);
    if ('place' in request) return coach.place(request.place);
    if (!('hint' in request)) return '0';
    const { board, fourChance, words } = request.hint;
    return coach.hint(JSON.stringify(board), fourChance, Object.entries(words).flat());
  }

  return async (request) => {
    const { id } = request;
    try {
      if ('cancel' in request) return;
      wanted.add(id);
      const json = await answer(request);
      if (json !== undefined) reply({ id, json });
    } catch (error) {
      // After a trap, the wasm's memory is not to be trusted.
      const fatal = error instanceof WebAssembly.RuntimeError;
      reply({ id, error: error instanceof Error ? error.message : String(error), fatal });
    } finally {
      wanted.delete(id);
    }
  };
}

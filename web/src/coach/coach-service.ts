// Answers requests with the coach's wasm: in a worker or, where a host forbids workers, a slice at a time.
import init, {
  Coach,
  checkPictureSize,
  Reviewing,
  readReplay,
  readScreenshot,
  Solving,
  writeVerse,
} from '../../generated/coach.js';
import { COACH, ELEMENTS } from '../../generated/phrases.js';
import { causeOf } from '../base/format.js';
import { fromBase64, inflate } from '../base/unpack.js';
import { addPhrases, Phrases, setSpeech } from '../base/words.js';
import type { Parts, Picture, Reply, Request, Screenshot } from './protocol.js';

/** Long work. `step` says whether there was anything left to do. */
interface Work {
  step(coach: Coach): boolean;
  progress(): number;
  free(): void;
}

async function start([wasm, ...weights]: Parts): Promise<Coach> {
  for (const section of [ELEMENTS, COACH]) addPhrases(section);
  await init({ module_or_path: await inflate(wasm) });
  return new Coach(weights.map(fromBase64));
}

async function readPicture({ file, width, height }: Picture): Promise<Screenshot> {
  checkPictureSize(width, height);
  const bitmap = await createImageBitmap(file);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return readScreenshot(
    context?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray(),
    width,
    height,
  );
}

/** The first request brings the parts. Long work gives way after each `sliceMs`. */
export function serve(reply: (reply: Reply) => void, sliceMs: number): (request: Request) => void {
  let starting: Promise<Coach> | undefined;
  const wanted = new Set<number>();

  async function inSlices(id: number, coach: Coach, work: Work, result: () => unknown): Promise<unknown> {
    try {
      while (wanted.has(id)) {
        for (const began = performance.now(); performance.now() - began < sliceMs; ) {
          if (!work.step(coach)) return result();
        }
        reply({ id, progress: work.progress() });
        await new Promise((resolve) => setTimeout(resolve));
      }
      return undefined;
    } finally {
      work.free();
    }
  }

  async function answer(request: Request): Promise<unknown> {
    if ('speech' in request) setSpeech(request.speech);
    if ('parts' in request) starting = start(request.parts);
    const coach = await (starting as Promise<Coach>);
    if ('review' in request) {
      const reviewing = new Reviewing(request.review);
      return inSlices(request.id, coach, reviewing, () => reviewing.review(new Phrases()));
    }
    if ('solve' in request) {
      const solving = new Solving(request.solve.fumen, request.solve);
      return inSlices(request.id, coach, solving, () => solving.report());
    }
    if ('place' in request) {
      const found = coach.place(request.place);
      return found && { ...found.spot, perfectIn: found.perfectIn };
    }
    if ('readReplay' in request) {
      const { file, pick = [] } = request.readReplay;
      return readReplay(new Uint8Array(await file.arrayBuffer()), file.name, Uint32Array.from(pick));
    }
    if ('readScreenshot' in request) return readPicture(request.readScreenshot);
    if ('writeVerse' in request) return writeVerse(request.writeVerse);
    if ('practice' in request) return coach.practice(request.practice, new Phrases());
    if ('compare' in request) return coach.compare(request.compare, new Phrases());
    if ('puzzle' in request) return coach.puzzle(request.puzzle, new Phrases());
    if (!('hint' in request)) return undefined;
    const { calibrated = false, words } = request.hint;
    return coach.hint(request.hint, calibrated, new Phrases(words));
  }

  return async (request) => {
    const { id } = request;
    try {
      if ('cancel' in request) return;
      wanted.add(id);
      const found = await answer(request);
      if (wanted.has(id)) reply({ id, answer: found });
    } catch (error) {
      // After a trap, the wasm's memory is not to be trusted.
      const fatal = error instanceof WebAssembly.RuntimeError;
      reply({ id, error: causeOf(error), fatal });
    } finally {
      wanted.delete(id);
    }
  };
}

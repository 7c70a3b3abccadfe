// The Rust engine. Nothing else exported here works until `loadEngine()` has resolved.
// The wasm is imported first: in the middle of the script, it would cost a kilobyte more gzipped.
import packed from '../generated/engine.bin.zlib';
import init from '../generated/engine.js';
import { inflate } from './unpack.js';

export * from '../generated/engine.js';

const STREAMS = 9;
const [OFFSET, OUTSIDE, OFFSET_REST] = [6, 7, 8];

let loading: Promise<unknown> | undefined;

export function loadEngine(): Promise<unknown> {
  loading ??= inflate(packed, 'deflate').then((split) => init({ module_or_path: interleave(split) }));
  return loading;
}

/** Undoes the split into streams that xtask/src/pack.rs describes. */
function interleave(buffer: ArrayBuffer): Uint8Array {
  const split = new Uint8Array(buffer);
  const [codeStart = 0, codeEnd = 0] = new Uint32Array(buffer, 256, 2);
  const next = new Uint32Array(buffer, 264, STREAMS);
  const wasm = new Uint8Array(split.length - 264 - 4 * STREAMS);
  for (let index = 0, pending = 0; index < wasm.length; index++) {
    if (index < codeStart || index >= codeEnd) pending = OUTSIDE;
    const byte = split[(next[(pending & 15) % STREAMS] as number)++] as number;
    wasm[index] = byte;
    if (pending === 0) pending = split[byte] as number;
    else if (byte < 128) pending >>= 4;
    else if (pending === OFFSET) pending = OFFSET_REST;
  }
  return wasm;
}

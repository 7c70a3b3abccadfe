// The Rust engine. Nothing else exported here works until `loadEngine()` has resolved.
import init from '../generated/engine.js';
import packed from '../generated/engine.wasm';

export * from '../generated/engine.js';

let loading: Promise<unknown> | undefined;

export function loadEngine(): Promise<unknown> {
  loading ??= unpack().then((bytes) => init({ module_or_path: bytes }));
  return loading;
}

async function unpack(): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream).arrayBuffer();
}

// The Rust engine. Nothing else exported here works until `loadEngine()` has resolved.
import init from '../../generated/engine.js';
import packed from '../../generated/engine_bg.wasm?packed';
import { inflate } from './unpack.js';

export * from '../../generated/engine.js';

let loading: Promise<unknown> | undefined;

export function loadEngine(): Promise<unknown> {
  loading ??= inflate(packed).then((wasm) => init({ module_or_path: wasm }));
  return loading;
}

// What a page holds on to, after garbage collection.

/** An init script that keeps the engine's memory as `wasmMemory`. */
export function watchWasm() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    window.wasmMemory = made.instance.exports.memory;
    return made;
  };
}

export async function heldMemory(page) {
  const session = await page.context().newCDPSession(page);
  // Finalizers run between collections, and free more.
  for (let round = 0; round < 3; round++) {
    await session.send('HeapProfiler.collectGarbage');
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
  }
  const { usedSize: heap } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { heap, nodes, listeners, wasm: await page.evaluate(() => wasmMemory.buffer.byteLength) };
}

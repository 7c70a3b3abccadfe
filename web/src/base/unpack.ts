// Binary data travels inside the scripts, compressed and in base 64.
export function fromBase64(packed: string): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function inflate(packed: string): Promise<ArrayBuffer> {
  // A Blob would go by way of the browser's own process, which takes longer than the inflating.
  const stream = new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

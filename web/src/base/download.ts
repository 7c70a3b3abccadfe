import { h } from './dom.js';

export function download(name: string, text: string, extension = 'txt'): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  h('a', { href, download: `tilefall-${name}.${extension}` }).click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

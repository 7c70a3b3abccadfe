import packed from '@fontsource-variable/rubik/files/rubik-latin-wght-normal.woff2';
import { fromBase64 } from './unpack.js';

const added = new Set<string>();

/** A shadow tree cannot declare a font. Added from its bytes, it needs no permission from a page's CSP. */
export function addFace(face: string): void {
  if (!added.has(face))
    document.fonts.add(new FontFace('Tilefall Rubik', fromBase64(face), { weight: '400 800' }));
  added.add(face);
}

/** The Latin letters. Another alphabet comes with its language. */
export const addFont = (): void => addFace(packed);

// The scripts that carry translations, and the letters of the typeface that each language needs.

import { readdirSync, readFileSync } from 'node:fs';
import subsetFont from 'subset-font';

/** Rubik has these alphabets besides the Latin one. Other scripts are left to the system's fonts. */
const ALPHABETS = { ar: 'arabic', ru: 'cyrillic' };

const catalogue = (code) => readFileSync(`locales/${code}.ftl`, 'utf8');
const ALL = readdirSync('locales').flatMap((name) => /^(.*)\.ftl$/.exec(name)?.[1] ?? []);

export const TRANSLATED = ALL.filter((code) => code !== 'en');

/** Keeps ASCII, the catalogues' other letters, and the font's own notice of copyright and licence. In base 64. */
export async function subset(path) {
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const font = await subsetFont(readFileSync(path), `${ascii}\u00a0−${ALL.map(catalogue).join('')}`, {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 400, max: 800, default: 400 } },
    preserveNameIds: [0, 13, 14],
  });
  return font.toString('base64');
}

async function translation(code, sections) {
  const isWanted = (section) => sections.includes(section.split('\n')[0]);
  const body = (section) => section.slice(section.indexOf('\n')).replace(/\n+/g, '\n');
  const phrases = catalogue(code).split('\n## ').filter(isWanted).map(body).join('');
  const file = `node_modules/@fontsource-variable/rubik/files/rubik-${ALPHABETS[code]}-wght-normal.woff2`;
  return [code, { phrases, font: ALPHABETS[code] && (await subset(file)) }];
}

/** What web/src/base/language.ts takes. A server may import it too. */
export async function languageScript(codes, sections) {
  const translations = Object.fromEntries(
    await Promise.all(codes.map((code) => translation(code, sections))),
  );
  // A host's page may be in any encoding, and so is a script that names none.
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(translations).replace(codes.length > 1 ? /</g : /[^ -~]/g, escaped);
  return `Object.assign(globalThis[Symbol.for("tilefall.languages")]??={},${json});globalThis.dispatchEvent?.(new Event("tilefall-language"))`;
}

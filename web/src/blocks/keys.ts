// Which keys an action has, and what they are called.
import type { Settings } from '../engine.js';
import type { Words } from '../shell/words.js';

export function keysOf(settings: Settings, action: string): string[] {
  return settings.get(`key-${action}`).split(' ').filter(Boolean);
}

export const isPad = (code: string): boolean => /^Pad\d/.test(code);

const KEYS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};
const PAD = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');
let layout: Map<string, string> | undefined;

/** Keys are bound by their place. Where the browser tells what is printed there, that is their name. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  layout ??= await keyboard?.getLayoutMap().catch(() => undefined);
}

/** A translation can name a key by its code, as `keySpace`. A `spoken` name has no arrow symbol. */
export function keyName(code: string, words?: Words, spoken = false): string {
  if (isPad(code)) return `Pad ${PAD[Number(code.slice(3))] ?? code.slice(3)}`;
  const printed = /^Digit/.test(code) ? undefined : layout?.get(code)?.toUpperCase();
  return (
    words?.replaced[`key${code}`] ??
    (spoken ? undefined : KEYS[code]) ??
    printed ??
    code.replace(/^(Key|Digit)/, '').replace(/(\w)([A-Z\d])/, '$1 $2')
  );
}

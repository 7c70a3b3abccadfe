// How modes, results, actions and keys are written.
import type { BlocksFacts, Settings } from '../engine.js';
import type { TextKey, Words } from '../shell/words.js';
import { formatNumber, formatTime } from '../text.js';

/** Each of the engine's actions, and its name. */
export const ACTIONS = {
  left: 'moveLeft',
  right: 'moveRight',
  'soft-drop': 'softDrop',
  'hard-drop': 'hardDrop',
  'turn-right': 'turnRight',
  'turn-left': 'turnLeft',
  'turn-half': 'turnHalf',
  hold: 'hold',
  pause: 'pause',
  restart: 'restart',
  undo: 'undo',
  describe: 'describe',
  hint: 'hint',
  autoplay: 'autoplay',
} as const;
export type Action = keyof typeof ACTIONS;

type Kind = Pick<BlocksFacts, 'rules' | 'mode'>;

/** Whether an action does anything in this kind of game. */
export function offers({ rules, mode }: Kind, action: Action): boolean {
  if (action === 'undo') return mode === 'zen';
  return rules !== 'classic' || !['hard-drop', 'hold', 'turn-half'].includes(action);
}

export function describeMode({ rules, mode }: Kind, words: Words): { name: string; aim: string } {
  const [family = '', rows = ''] = mode.split('-');
  const phrases = (key: string): { name: string; aim: string } => ({
    name: words.get(key as TextKey, { rows }),
    aim: words.get(`${key}Aim` as TextKey, { rows }),
  });
  if (rules === 'modern') return phrases(family);
  if (mode === 'endless') return phrases(rules);
  return { ...phrases(family), name: `${phrases(rules).name} · ${phrases(family).name}` };
}

/** A time for a race, and otherwise points. */
export function formatResult(race: boolean, result: number): string {
  return race ? formatTime(result) : formatNumber(result);
}

/** The result that counts for the records; 0 for a race that was not finished. */
export function resultOf({ race, won, time, score }: BlocksFacts): number {
  return race ? (won ? time : 0) : score;
}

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

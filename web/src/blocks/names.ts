// How modes, results and actions are written.
import type { BlocksFacts } from '../engine.js';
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

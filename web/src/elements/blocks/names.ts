import type { Action } from '../../base/engine.js';
import type { PhraseKey } from '../../base/words.js';

/** The name of each action. */
export const ACTION_NAMES: Record<Action, PhraseKey> = {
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
};

export const ACTIONS = Object.keys(ACTION_NAMES) as Action[];

import { type Child, h } from '../../shell/dom.js';
import { type Fields, note } from '../fields.js';
import type { Preferences } from '../preferences.js';
import { keyEditor } from './key-editor.js';

export function blocksSettings(
  fields: Fields,
  preferences: Preferences,
): Record<'before' | 'look' | 'after', Child[]> {
  const softDrops = ['5', '10', '20', '30', '40', 'instant'];
  return {
    before: [fields.choice('buttons', 'Touch controls', { off: 'Gestures', on: 'Gestures and buttons' })],
    look: [],
    after: [
      h(
        'details',
        {},
        h('summary', {}, 'Fine-tune handling'),
        fields.whole('das', 'Repeat delay (DAS)', 'ms'),
        fields.whole('arr', 'Repeat interval (ARR)', 'ms'),
        fields.whole('dcd', 'Pause for a new piece (DCD)', 'ms'),
        fields.list('soft-drop', 'Soft drop speed', softDrops, (value) =>
          value === 'instant' ? 'Instant' : `${value}×`,
        ),
        note('An interval of 0 is instant. A frame is about 17 ms. Classic has handling of its own.'),
      ),
      h('details', {}, h('summary', {}, 'Keys and gamepad'), keyEditor(preferences)),
    ],
  };
}

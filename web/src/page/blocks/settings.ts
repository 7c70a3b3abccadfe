import { h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import { type Fields, note } from '../shared/fields.js';
import type { SettingSections } from '../shared/game-page.js';
import type { Preferences } from '../shared/preferences.js';
import { keyEditor } from './key-editor.js';

export function blocksSettings(fields: Fields, preferences: Preferences): SettingSections {
  const softDrops = ['5', '10', '20', '30', '40', 'instant'];
  return {
    before: [
      fields.choice('buttons', say('touchControls'), { off: say('gestures'), on: say('gesturesAndButtons') }),
    ],
    look: [],
    after: [
      h(
        'details',
        {},
        h('summary', {}, say('tuneHandling')),
        fields.whole('das', say('das'), 'ms'),
        fields.whole('arr', say('arr'), 'ms'),
        fields.whole('dcd', say('dcd'), 'ms'),
        fields.list('soft-drop', say('softDropSpeed'), softDrops, (value) =>
          value === 'instant' ? say('instant') : `${value}×`,
        ),
        note(say('handlingNote')),
      ),
      h('details', {}, h('summary', {}, say('keysAndGamepad')), keyEditor(preferences)),
    ],
  };
}

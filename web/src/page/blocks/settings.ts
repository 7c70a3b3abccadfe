import { h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import type { Fields } from '../shared/fields.js';
import type { SettingSections } from '../shared/game-page.js';
import { note } from '../shared/parts.js';
import type { Preferences } from '../shared/preferences.js';
import { section } from '../shared/screen.js';
import { colourEditor } from './colour-editor.js';
import { keyEditor } from './key-editor.js';

export function blocksSettings(fields: Fields, preferences: Preferences): SettingSections {
  const softDrops = ['5', '10', '20', '30', '40', 'instant'];
  return {
    before: [
      section(
        say('blocksName'),
        fields.choice('buttons', say('touchControls'), {
          off: say('gestures'),
          on: say('gesturesAndButtons'),
        }),
        fields.choice('hand', say('buttonsFor'), { left: say('leftHand'), right: say('rightHand') }),
        fields.toggle('half-turn-button', say('halfTurnButton')),
        fields.slider('previews', say('previews'), 1, ''),
        fields.slider('countdown', say('countdownLength'), 1, ' s'),
        fields.toggle('ghost', say('showGhost')),
        fields.toggle('grid', say('showGrid')),
        fields.toggle('marks', say('showMarks')),
        fields.toggle('pace', say('showPace')),
        fields.choice('finesse', say('finesseSetting'), {
          off: say('finesseIgnored'),
          signal: say('finesseSignalled'),
          restart: say('finesseRestarts'),
        }),
        note(say('finesseNote')),
      ),
    ],
    after: [
      h('details', {}, h('summary', {}, say('pieceColours')), colourEditor(fields, preferences)),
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
        fields.toggle('entry-turn', say('entryTurn')),
        fields.toggle('entry-hold', say('entryHold')),
        fields.toggle('soft-drop-carry', say('softDropCarry')),
      ),
      h('details', {}, h('summary', {}, say('keysAndGamepad')), keyEditor(preferences)),
    ],
  };
}

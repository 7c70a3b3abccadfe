// The modes of Blocks as cards. The engine says which there are.
import { h } from '../../base/dom.js';
import {
  blocksModes,
  type Family,
  type ModeChoice,
  type ModeOption,
  type Options,
  type Profile,
} from '../../base/engine.js';
import { formatResult } from '../../base/format.js';
import { say } from '../../base/words.js';
import type { ModeCard } from '../shared/mode-picker.js';
import { row } from '../shared/parts.js';
import { blocksPicture } from '../shared/thumbnail.js';

const PICTURES: Record<Family, string> = {
  marathon: '..TTT./...T../....../L...OO/L.SSOO/LLJJJZ',
  sprint: '.....I/.....I/OOJ..I/OOJJJI/LLZZS./LTTZZ.',
  ultra: '.TTT../..T.../Z....L/ZZ..LL/J...OO/JJ.SOO',
  dig: '..I.../..I.../GG.GGG/GGGG.G/G.GGGG/GGG.GG',
  versus: '....../Z....S/ZZ..SS/GZ..SG/GG..GG/GG..GG',
  zen: '....../..SS../.SS.../....../....../OO..OO',
  classic: '...JJJ/.....J/....../....../Z...JJ/ZZ.JZZ',
  custom: 'T...../TT..O./....../..LL../I..L.S/II.LSS',
};

function list({ parameter, choices, chosen }: ModeOption, attributes: Record<string, string>): HTMLElement {
  const options = choices.map(({ value, label }) =>
    h('option', { value, selected: value === chosen }, label),
  );
  return h('select', { name: parameter, ...attributes }, ...options);
}

/** The two sides of a field share a row. */
function rows(options: ModeOption[]): HTMLElement[] {
  const [columns, height] = options
    .filter(({ parameter }) => parameter === 'field')
    .map((side) => list(side, { 'aria-label': side.label }));
  const others = options.filter(({ parameter }) => parameter !== 'field');
  return [
    ...(columns ? [row(h('span', {}, say('fieldSize')), columns, '×', height)] : []),
    ...others.map((option) =>
      row(h('label', { for: option.parameter }, option.label), list(option, { id: option.parameter })),
    ),
  ];
}

export function blocksModeCards(
  profile: Profile,
  options: Options,
  choose: (choice: ModeChoice) => void,
): ModeCard[] {
  return blocksModes(options).map(({ family, name, line, current, options: modeOptions }) => ({
    name,
    line,
    picture: blocksPicture(options, PICTURES[family]),
    isCurrent: current,
    options: rows(modeOptions),
    best(chosen) {
      const best = profile.bestOfMode({ family, options: chosen });
      return best && formatResult(best.timed, best.result);
    },
    play: (chosen) => choose({ family, options: chosen }),
  }));
}

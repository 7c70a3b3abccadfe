// The coach's weights, in the order of `weights::FILES` in tilefall-ai.
import { readFileSync } from 'node:fs';

const file = (path) => new URL(`../crates/${path}`, import.meta.url);
const NAMES = [
  'strong',
  'steady',
  'book',
  'blocks-versus',
  'blocks-score',
  'blocks-clean',
  'blocks-sprint',
  'blocks-dig',
];

export const WEIGHTS = NAMES.map((name) => ({
  path: file(`tilefall-ai/weights/${name}.safetensors.gz`),
  /** It stands for them in the committed coach. */
  placeholder: `{{${name}}}`,
}));

/** The committed coach with its weights, as the program joins them too. */
export function joinedCoach() {
  const script = readFileSync(file('tilefall/site/tilefall-coach.js'), 'utf8');
  return WEIGHTS.reduce(
    (text, { path, placeholder }) => text.replace(placeholder, readFileSync(path, 'base64')),
    script,
  );
}

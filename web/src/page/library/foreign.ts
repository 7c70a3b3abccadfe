// Replays of other programs. The coach reads them, and a match asks which game is meant.
import { button, h } from '../../base/dom.js';
import { summarise } from '../../base/engine.js';
import { sentenceOf } from '../../base/format.js';
import { say } from '../../base/words.js';
import type { MatchSide } from '../../coach/protocol.js';
import { pageCoach } from '../shared/coach.js';
import { closeDialogs, openDialog } from '../shared/dialog.js';
import { errorLine } from '../shared/parts.js';
import type { Games } from './games.js';

/** The text of a save, the rounds of a match, or `undefined` if `file` is no other program's replay. */
export const readForeign = async (
  file: File,
  pick?: [number, number],
): Promise<string | MatchSide[][] | undefined> => (await pageCoach()).readReplay({ file, pick });

/** A finished game is brought here to be reviewed, and an unfinished one for a hint. */
async function open(games: Games, text: string): Promise<void> {
  const game = await games.profile.importGame(text);
  closeDialogs();
  if (summarise(game.text, games.preferences.options).over) games.review(game);
  else await games.page(game.id.kind).playOn(game);
}

function chooseSide(games: Games, file: File, rounds: MatchSide[][]): void {
  const error = errorLine();
  const choose = async (pick: [number, number]): Promise<void> => {
    try {
      await open(games, String(await readForeign(file, pick)));
    } catch (refusal) {
      error.textContent = sentenceOf(refusal);
      error.scrollIntoView({ block: 'nearest' });
    }
  };
  const round = (sides: MatchSide[], index: number): HTMLElement => {
    const side = ({ player, hasWon }: MatchSide, place: number): HTMLElement =>
      button(
        {},
        () => choose([index + 1, place + 1]),
        h('bdi', {}, player || say('playerNumber', { number: place + 1 })),
        hasWon && h('span', { class: 'badge gold' }, say('badgeWon')),
      );
    const name = h('legend', {}, say('roundNumber', { number: index + 1 }));
    return h('fieldset', {}, name, h('div', { class: 'sides' }, ...sides.map(side)));
  };
  closeDialogs();
  openDialog(say('chooseSide'), () => games.refocus(), error, ...rounds.map(round));
}

/** Says whether `file` is another program's replay. */
export async function openForeign(games: Games, file: File): Promise<boolean> {
  const read = await readForeign(file);
  if (typeof read === 'string') await open(games, read);
  else if (read) chooseSide(games, file, read);
  return read !== undefined;
}

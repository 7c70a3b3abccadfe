// One board on which to find the move. A wrong answer is explained on the board as it stands, and may be put right.
import { byPointer, h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import type { Comparison } from '../../coach/protocol.js';
import { gradedArrow } from '../merge/graded-arrow.js';
import type { PracticeBoard } from './practice-board.js';
import type { PracticeScreen } from './practice-screen.js';

export interface Answers {
  /** The first answer, which is the one that counts. */
  first?(isRight: boolean): void;
  solved(): void;
}

export function ask(
  puzzle: Comparison,
  board: PracticeBoard,
  screen: PracticeScreen,
  answers: Answers,
): void {
  let isFirst = true;
  board.set(puzzle.board);
  screen.offer(h('p', { class: 'note' }, ...byPointer(say('answerByKey'), say('answerBySwipe'))));
  board.asked = (direction) => {
    const verdict = puzzle.moves.find((move) => move.direction === direction);
    // A blocked move is no answer, and only shakes the board.
    if (!verdict) return void board.play(direction);
    if (isFirst) answers.first?.(verdict.isRight);
    if (verdict.isRight) {
      board.asked = () => undefined;
      board.mark([]);
      board.play(direction);
      screen.tell(say(isFirst ? 'answerRight' : 'answerRightNow'), verdict.text, 'best');
      answers.solved();
    } else {
      board.mark(
        verdict.cells,
        gradedArrow(direction, verdict.grade),
        puzzle.best ? gradedArrow(puzzle.best, 'best') : undefined,
      );
      screen.tell(say('answerWrong'), verdict.text, 'blunder');
    }
    isFirst = false;
  };
}

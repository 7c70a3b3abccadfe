// Any exercise of Blocks: a lesson, a puzzle, a drill, an opener or finesse. The engine runs it.
import { button } from '../../base/dom.js';
import { type BlocksOutcome, type Offer, Trainer, type TrainerCommand } from '../../base/engine.js';
import { causeOf } from '../../base/format.js';
import type { Controls } from '../../elements/blocks/pads.js';
import { PracticeScreen } from '../learn/practice-screen.js';
import type { Games } from '../library/games.js';
import { pageCoach } from '../shared/coach.js';
import { trainerAddress } from '../shared/route.js';
import { TrainerField } from './field.js';
import { listen } from './input.js';

const GRADES = { true: 'best', false: 'blunder', null: '' };

/** Throws if there is no exercise of this name. */
export function trainerScreen(games: Games, name: string, signal: AbortSignal): HTMLElement {
  const { options } = games.preferences;
  const trainer = new Trainer(games.profile, options, name, performance.now());
  const controls: Controls = {
    press(action, source, time) {
      const command = trainer.commandFor(action, time);
      if (command) carryOut(command);
      else follow(trainer.press(action, source, time));
    },
    release: (source, time) => signal.aborted || follow(trainer.release(source, time)),
  };
  const field = new TrainerField(options, controls, signal);
  const screen = new PracticeScreen(games, trainer.view().title, field.node, field.controls);
  const shown = { prompt: '', offers: '' };

  function carryOut(command: TrainerCommand): void {
    if (command === 'progress') games.open('#progress');
    else if (command === 'play') games.page('blocks').go();
    else if (typeof command === 'object') games.open(trainerAddress(command.open));
    else follow(trainer.carryOut(command, performance.now()));
  }

  function follow(outcome: BlocksOutcome | undefined): void {
    field.board.wake();
    if (!outcome) return;
    field.react(outcome);
    show();
  }

  function show(): void {
    const { figure, prompt, offers, isPlaying } = trainer.view();
    field.show(trainer);
    screen.showFigure(...figure);
    // New nodes would be read out again, or lose the focus.
    const now = { prompt: JSON.stringify(prompt), offers: JSON.stringify(offers) };
    if (now.prompt !== shown.prompt) screen.tell(prompt.heading, prompt.text, GRADES[`${prompt.isGood}`]);
    if (now.offers !== shown.offers) showOffers(offers, isPlaying);
    Object.assign(shown, now);
    consult();
  }

  function showOffers(offers: Offer[], isPlaying: boolean): void {
    const offered = ({ label, command }: Offer, index: number): HTMLElement => {
      const choose = (): void => {
        // The drop key must not press it again.
        if (isPlaying) field.keys.focus({ preventScroll: true });
        carryOut(command);
      };
      return button({ class: !isPlaying && index === offers.length - 1 && 'primary' }, choose, label);
    };
    screen.offer(...offers.map(offered));
    if (isPlaying) field.keys.focus({ preventScroll: true });
  }

  function consult(): void {
    const question = trainer.takeQuestion();
    if (!question) return;
    pageCoach()
      .then((coach) => coach.practice(question))
      .then(
        (answer) => signal.aborted || follow(trainer.offer(answer, performance.now())),
        (error) => signal.aborted || follow(trainer.fail(causeOf(error), performance.now())),
      );
  }

  field.board.beforePaint = (began) => {
    const outcome = trainer.tick(began);
    if (outcome) follow(outcome);
  };
  listen(trainer, field, controls, follow, signal);
  signal.addEventListener('abort', () => trainer.free());
  screen.node.classList.add('trainer');
  show();
  return screen.node;
}

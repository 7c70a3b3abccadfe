// Listens for keys, drags and gamepads. The engine decides what each one means.
import { aimsAt, CONTROLS, FIELDS, isFramed } from '../../base/dom.js';
import { mergeCommandForKey } from '../../base/engine.js';
import { watchGamepads } from '../../base/gamepad.js';
import type { MergeController } from './controller.js';
import { watchDrags } from './drags.js';
import type { MergeView } from './view.js';

const POLL_MS = 16;

/** Acts on a key, and says whether the game used it. */
function handleKey(event: KeyboardEvent, controller: MergeController, view: MergeView): boolean {
  if (event.isComposing || aimsAt(event, FIELDS)) return false;
  const command = mergeCommandForKey(event);
  // Only the page has a review.
  if (command && command !== 'review') {
    if (!(event.repeat && (command === 'new-game' || command === 'autoplay'))) controller.send(command);
    return true;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === 'Escape') return view.notices.clearAll() || view.verdict.dismiss();
  return event.key === 'Enter' && !aimsAt(event, CONTROLS) && view.verdict.accept();
}

/** `page` is the whole page, if the game has it. */
export function watchInput(
  element: HTMLElement,
  controller: MergeController,
  view: MergeView,
  page: HTMLElement | undefined,
  signal: AbortSignal,
): void {
  const keyDown = (event: KeyboardEvent): void => {
    if (handleKey(event, controller, view)) event.preventDefault();
  };
  (page ?? element).addEventListener('keydown', keyDown, { signal });

  // Until a board on someone else's page has focus, a finger on it scrolls that page.
  const accepts = (event: PointerEvent): boolean =>
    (page !== undefined && !isFramed()) || event.pointerType === 'mouse' || element.matches(':focus-within');
  watchDrags(page ?? view.board.node, accepts, (drag) => controller.drag(drag), signal);

  const buttonChanged = (code: string, down: boolean): void => {
    if (!down || !element.matches(':focus-within') || !document.hasFocus()) return;
    const command = mergeCommandForKey({ code });
    if (command) controller.send(command);
    else if (code === 'Pad0') view.verdict.accept();
  };
  watchGamepads(buttonChanged, () => POLL_MS, signal);
}

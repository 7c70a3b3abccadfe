// Turns keys and drags into commands. The engine decides what each one means.
import { mergeCommandForKey } from '../engine.js';
import { aimsAt, CONTROLS, FIELDS } from '../shell/dom.js';
import type { MergeController } from './controller.js';
import type { MergeView } from './view.js';

export function commandFor({
  code,
  key,
  shiftKey,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): string | undefined {
  return mergeCommandForKey(code, key, shiftKey, ctrlKey || metaKey, altKey);
}

/** Acts on a key, and says whether the game used it. */
export function handleKey(event: KeyboardEvent, controller: MergeController, view: MergeView): boolean {
  if (event.isComposing || aimsAt(event, FIELDS)) return false;
  const command = commandFor(event);
  // Only the page has a review.
  if (command && command !== 'review') {
    if (!(event.repeat && ['new', 'autoplay'].includes(command))) controller.send(command);
    return true;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === 'Escape') return view.notices.clearAll() || view.verdict.dismiss();
  return event.key === 'Enter' && !aimsAt(event, CONTROLS) && view.verdict.accept();
}

export interface Drag {
  dx: number;
  dy: number;
  milliseconds: number;
}

/** Reports each drag that starts on `surface`, wherever it ends. Two thumbs may overlap. */
export function watchDrags(
  surface: HTMLElement,
  accepts: (event: PointerEvent) => boolean,
  dragged: (drag: Drag) => void,
  signal: AbortSignal,
): void {
  const starts = new Map<number, PointerEvent>();
  const begin = (event: PointerEvent): void => {
    if (event.button === 0 && !aimsAt(event, CONTROLS) && accepts(event)) starts.set(event.pointerId, event);
    else starts.delete(event.pointerId);
  };
  const end = (event: PointerEvent): void => {
    const start = starts.get(event.pointerId);
    starts.delete(event.pointerId);
    if (!start || event.type === 'pointercancel') return;
    const milliseconds = event.timeStamp - start.timeStamp;
    dragged({ dx: event.clientX - start.clientX, dy: event.clientY - start.clientY, milliseconds });
  };
  surface.addEventListener('pointerdown', begin, { signal });
  window.addEventListener('pointerup', end, { signal, capture: true });
  window.addEventListener('pointercancel', end, { signal, capture: true });
}

// On-screen buttons. With the setting off they are still there for screen readers, which keep swipes for themselves.

import { h } from '../../base/dom.js';
import type { Action, BlocksFacts } from '../../base/engine.js';
import { BACK, DOWN, DROP, FORWARD, icon, TURN_LEFT, TURN_RIGHT } from '../../base/icons.js';
import type { Words } from '../../base/words.js';
import { ACTION_NAMES } from './names.js';

/** An action, or what the main button does. `start` and `stop` do nothing if the clock already is so. */
export type BlocksCommand = Action | 'start' | 'stop' | 'confirm';

export interface Controls {
  send(command: BlocksCommand): void;
  press(action: Action, source: string, time: number): void;
  release(source: string, time: number): void;
}

const LEFT_THUMB = { left: BACK, right: FORWARD, 'soft-drop': DOWN };
const RIGHT_THUMB = { 'turn-left': TURN_LEFT, 'turn-right': TURN_RIGHT, 'hard-drop': DROP };

export function tap(controls: Controls, action: Action, { timeStamp }: Event): void {
  controls.press(action, 'tap', timeStamp);
  controls.release('tap', timeStamp);
}

/** A button that acts as it goes down and is held until it comes up, like a key. */
function actionButton(action: Action, controls: Controls, style: string): HTMLButtonElement {
  const node = h('button', { type: 'button', class: style, tabindex: -1 });
  const source = `button ${action}`;
  let pressed = false;
  node.addEventListener('pointerdown', (event) => {
    pressed = true;
    node.setPointerCapture(event.pointerId);
    controls.press(action, source, event.timeStamp);
  });
  node.addEventListener('lostpointercapture', (event) => controls.release(source, event.timeStamp));
  // Assistive technology clicks with no pointer.
  node.addEventListener('click', (event) => {
    if (!pressed || event.detail === 0) tap(controls, action, event);
    pressed = false;
  });
  node.addEventListener('contextmenu', (event) => event.preventDefault());
  return node;
}

export class Pads {
  readonly node: HTMLElement;
  readonly #buttons = new Map<Action, HTMLElement>();

  constructor(words: Words, controls: Controls) {
    const add = (action: Action, style: string, outline?: string): HTMLElement => {
      const node = words.label(actionButton(action, controls, style), ACTION_NAMES[action]);
      if (outline) node.append(icon(outline));
      this.#buttons.set(action, node);
      return node;
    };
    const thumb = (icons: Record<string, string>): HTMLElement =>
      h(
        'div',
        { class: 'thumb' },
        ...Object.entries(icons).map(([action, outline]) => add(action as Action, '', outline)),
      );
    const spoken = [add('hold', 'unseen'), add('describe', 'unseen')];
    this.node = h(
      'div',
      { class: 'pads', part: 'buttons' },
      thumb(LEFT_THUMB),
      thumb(RIGHT_THUMB),
      ...spoken,
    );
  }

  show(facts: BlocksFacts, visible: boolean): void {
    for (const [action, node] of this.#buttons) {
      node.hidden = !facts.offered.includes(action);
      if (node.firstChild) node.classList.toggle('unseen', !visible);
    }
  }
}

// The parts that the insides of both elements have.

import { byPointer, h, setAttribute, setChildren } from '../../base/dom.js';
import type { Options } from '../../base/engine.js';
import { icon, iconButton, PAUSE, PLAY, WARNING } from '../../base/icons.js';
import { type PhraseKey, Words } from '../../base/words.js';
import { Announcer } from './announcer.js';
import { Notices } from './notices.js';
import type { SelfPlay } from './self-play.js';
import { Speaker } from './sound.js';

export abstract class View {
  readonly node: HTMLElement;
  readonly words = new Words();
  readonly notices = new Notices(this.words, () => this.focus());
  readonly announcer = new Announcer();
  readonly speaker = new Speaker();
  /** Takes the keys. It holds nothing, as screen readers do not browse inside an application. */
  protected readonly keys = h('div', {
    class: 'keys',
    tabindex: 0,
    role: 'application',
    'aria-describedby': 'keys-help',
  });
  protected readonly keysHelp = h('span', { id: 'keys-help', hidden: true });
  /** Says how to start, until the game has focus. */
  protected readonly invite = h(
    'div',
    { class: 'invite', part: 'invite', 'aria-hidden': 'true' },
    ...byPointer(this.words.node('clickToPlay'), this.words.node('tapToPlay')),
  );
  /** Shown while storage fails. */
  protected readonly unsaved: HTMLButtonElement;

  constructor(name: string, label: PhraseKey, exportGame: () => void) {
    this.node = h('div', { class: `game ${name}` }, this.keysHelp, this.announcer.node);
    this.unsaved = this.words.label(iconButton(WARNING, '', exportGame, 'warning'), 'notSaved');
    this.words.label(this.keys, label);
    this.keys.addEventListener('blur', () => this.keys.classList.remove('quiet'));
  }

  dress(options: Options): void {
    this.node.dataset.theme = options.theme;
    this.node.classList.toggle('still', options.still);
    this.speaker.on = options.get('sound') === 'on';
  }

  /** Makes `node` a pause button, which is pressed while `paused`, or else a button that starts autoplay. */
  protected showPause(node: HTMLElement, paused: boolean | undefined): void {
    const label = this.words.get(paused === undefined ? 'autoplay' : 'pause');
    if (node.title === label && node.getAttribute('aria-pressed') === String(paused ?? false)) return;
    for (const name of ['title', 'aria-label']) setAttribute(node, name, label);
    setAttribute(node, 'aria-pressed', paused ?? false);
    setChildren(node, icon(paused === false ? PAUSE : PLAY));
  }

  protected showSelfPlay({ mode, forbidden, paused }: SelfPlay): void {
    setAttribute(this.node, 'data-autoplay', mode);
    this.node.classList.toggle('autoplay-paused', mode === 'on' && paused);
    this.node.classList.toggle('no-autoplay', forbidden);
  }

  /** The focus ring is for those who arrive by Tab; around a game in play it would only distract. */
  focus(options?: FocusOptions): void {
    this.keys.focus({ preventScroll: true, ...options });
    this.keys.classList.toggle('quiet', this.keys.matches(':focus'));
  }
}

// The parts that the insides of both elements have.
import { Pause, Play, TriangleAlert } from 'lucide';
import { byPointer, h, setAttribute, setChildren } from '../../base/dom.js';
import type { Options } from '../../base/engine.js';
import { icon, labelledButton } from '../../base/icons.js';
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
  /** Holds all that is seen. */
  protected readonly box = h('div', { class: 'box scaled' });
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
    { class: 'invite pill', part: 'invite', 'aria-hidden': 'true' },
    ...byPointer(this.words.node('clickToPlay'), this.words.node('tapToPlay')),
  );
  /** Shown while storage fails. */
  protected readonly unsaved: HTMLButtonElement;
  #wasNewBest = false;

  constructor(name: string, label: PhraseKey, exportGame: () => void) {
    this.node = h('div', { class: `game ${name}` }, this.box, this.keysHelp, this.announcer.node);
    this.unsaved = labelledButton(TriangleAlert, this.words.node('notSaved'), exportGame, 'stacked unsaved');
    this.words.label(this.keys, label);
    this.keys.addEventListener('blur', () => {
      // When the whole window loses the focus, the keys stay the active element.
      const root = this.keys.getRootNode() as ShadowRoot;
      if (root.activeElement !== this.keys) this.keys.classList.remove('quiet');
    });
  }

  dress(options: Options): void {
    const { node } = this;
    node.dataset.theme = options.theme;
    node.classList.toggle('still', options.still);
    // A host may have changed what a rem is. The node's own size is `medium`, which is the browser's.
    if (node.isConnected && !node.classList.contains('full-page'))
      node.style.setProperty('--asked-text', getComputedStyle(node).fontSize || '1rem');
    this.speaker.options = options;
  }

  /** The focus ring is for those who arrive by Tab; around a game in play it would only distract. */
  focus(options?: FocusOptions): void {
    this.keys.focus({ preventScroll: true, ...options });
    this.keys.classList.toggle('quiet', this.keys.matches(':focus'));
  }

  /** Says whether the game has passed the player's best since the last call. */
  protected passesBest(isNewBest: boolean): boolean {
    const passes = isNewBest && !this.#wasNewBest;
    this.#wasNewBest = isNewBest;
    return passes;
  }

  /** Makes `node` a button that pauses, or that resumes while `paused`, or else one that starts autoplay. */
  protected showPause(node: HTMLElement, paused: boolean | undefined): void {
    const label = this.words.get(paused === undefined ? 'autoplay' : paused ? 'resume' : 'pause');
    if (node.textContent !== label)
      setChildren(node, icon(paused === false ? Pause : Play), h('span', {}, label));
  }

  protected showSelfPlay({ mode, forbidden, paused }: SelfPlay): void {
    setAttribute(this.node, 'data-autoplay', mode);
    this.node.classList.toggle('autoplay-paused', mode === 'on' && paused);
    this.node.classList.toggle('no-autoplay', forbidden);
  }
}

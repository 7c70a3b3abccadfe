// The parts that the insides of both elements have.
import { Announcer } from './announcer.js';
import { button, h } from './dom.js';
import { Notices } from './notices.js';
import { Speaker } from './sound.js';
import { type TextKey, Words } from './words.js';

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
  /** Shown while storage fails. */
  protected readonly unsaved: HTMLButtonElement;

  constructor(name: string, label: TextKey, exportGame: () => void) {
    this.node = h('div', { class: `game ${name}` }, this.keysHelp, this.announcer.node);
    this.unsaved = button({ class: 'warning', hidden: true }, exportGame, this.words.node('notSaved'));
    this.words.label(this.keys, label);
    this.keys.addEventListener('blur', () => this.keys.classList.remove('quiet'));
  }

  /** The focus ring is for those who arrive by Tab; around a game in play it would only distract. */
  focus(options?: FocusOptions): void {
    this.keys.focus({ preventScroll: true, ...options });
    this.keys.classList.toggle('quiet', this.keys.matches(':focus'));
  }
}

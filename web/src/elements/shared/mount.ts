// An element's life: starting up, following its attributes, and leaving nothing behind when removed.
import controls from '../../base/controls.css';
import { adoptStyles } from '../../base/dom.js';
import { Options, type Profile } from '../../base/engine.js';
import { addFont } from '../../base/font.js';
import { causeOf } from '../../base/format.js';
import { markLanguage, speak, watchLanguage } from '../../base/language.js';
import { readSystem, watchSystem } from '../../base/system.js';
import theme from '../../base/theme.css';
import { allPhrases } from '../../base/words.js';
import { type CoachLoader, loadCoach } from '../../coach/loader.js';
import { openProfile } from '../../storage/profile.js';
import { type AttributeNames, Attributes, checkText } from './attributes.js';
import type { Controller } from './controller.js';
import { Events } from './events.js';
import game from './game.css';
import type { Host } from './host.js';
import { listen } from './listeners.js';
import type { Notice } from './notices.js';
import type { View } from './view.js';

/** What makes an element one game and not the other. */
export interface Parts<C extends Controller> {
  readonly view: View;
  readonly styles: string[];
  readonly attributes: AttributeNames;
  create(host: Host, query: string): C;
  /** Starts listening. `surface` is the whole page, if the game has it. */
  attach(controller: C, surface: HTMLElement | undefined, signal: AbortSignal): void;
}

/** What the page gives its element in place of attributes. */
export interface Page {
  /** Input counts anywhere on it, with or without focus. */
  surface: HTMLElement;
  options: Options;
  coach: CoachLoader;
  freeSpace(): void;
  /** The query of the first game. */
  query(): string;
}

/** The nearest `lang`, also outside a shadow tree. */
function languageOf(element: Element): string | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    (host ? languageOf(host) : document.documentElement.lang)
  );
}

export class Mount<C extends Controller = Controller> {
  readonly #element: HTMLElement;
  readonly #parts: Parts<C>;
  readonly #events: Events;
  readonly #attributes: Attributes;
  #running: { controller: C; options: Options } | undefined;
  #ready: Promise<void> | undefined;
  #listeners: AbortController | undefined;
  #page: Page | undefined;
  #coach: CoachLoader | undefined;
  #wasAttached = false;

  constructor(element: HTMLElement, parts: Parts<C>) {
    this.#element = element;
    this.#parts = parts;
    this.#events = new Events(element);
    this.#attributes = new Attributes(element, parts.attributes, this.#events.report);
    const root = element.attachShadow({ mode: 'open' });
    addFont();
    adoptStyles(root, theme, controls, game, ...parts.styles);
    root.append(parts.view.node);
  }

  get ready(): Promise<void> {
    this.#ready ??= this.#start();
    return this.#ready;
  }

  get state(): unknown {
    return this.#running?.controller.state ?? null;
  }

  get controller(): C {
    if (!this.#running)
      throw new Error(`<${this.#element.localName}> cannot play yet: await its "ready" first`);
    return this.#running.controller;
  }

  get view(): View {
    return this.#parts.view;
  }

  get text(): Record<string, string> {
    return { ...allPhrases(), ...this.view.words.replaced };
  }

  set text(texts: Record<string, string>) {
    const given = Object.entries(texts ?? {}).map(([key, text]) => [key, String(text)]);
    this.view.words.replace(Object.fromEntries(given));
    if (this.#running) checkText(this.view.words.replaced, this.#events.report);
    this.restyle();
  }

  /** Call it before the element is connected. */
  fillPage(page: Page): void {
    this.#page = page;
    this.#coach = page.coach;
    this.view.node.classList.add('full-page');
  }

  connected(): void {
    // A failure is shown, and raised as an event; only a caller of `ready` need handle it.
    this.ready.catch(() => undefined);
    this.#listen();
  }

  disconnected(): void {
    this.#listeners?.abort();
  }

  attributeChanged(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (name === 'coach-src') {
      this.#coach = value ? () => loadCoach(value) : undefined;
      this.restyle();
    } else if (name === 'storage-key' && this.#ready) {
      this.#ready = this.#start();
      this.connected();
    } else if (this.#running && this.#attributes.choosesGame(name)) {
      this.#running.controller.enter(this.#attributes.query(name));
    } else if (this.#running) {
      this.#attributes.readSettings(this.#running.options, name);
      this.restyle();
    }
  }

  load(text: string): boolean {
    const { saver, game } = this.controller;
    try {
      saver.run(() => game.load(String(text)));
      return true;
    } catch (error) {
      this.fail({ topic: 'load', text: this.view.words.get('unreadableLoad', { cause: causeOf(error) }) });
      return false;
    }
  }

  readonly fail = (notice: Notice): void => {
    this.view.notices.show(notice);
    this.#events.report(notice.text);
  };

  restyle(): void {
    if (!this.#running) return;
    const { controller, options } = this.#running;
    readSystem(options);
    this.view.dress(options);
    controller.restyle();
  }

  /** Says all again, in the language that is spoken now. */
  #retell(): void {
    markLanguage(this.view.node);
    this.view.words.replace(this.view.words.replaced);
    this.restyle();
  }

  #followLanguage(signal: AbortSignal): void {
    watchLanguage(() => this.#retell(), signal);
    const follow = (): unknown => speak(languageOf(this.#element));
    // Since it started, it may have been moved to a part of the page in another language.
    follow();
    const observer = new MutationObserver(follow);
    for (const node of [document.documentElement, this.#element])
      observer.observe(node, { attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  async #start(): Promise<void> {
    const key = this.#element.getAttribute('storage-key');
    const profile = await openProfile(key).catch((error: unknown) => {
      this.fail({ topic: 'engine', text: this.view.words.get('noEngine', { cause: causeOf(error) }) });
      throw error;
    });
    await speak(languageOf(this.#element));
    if (key !== this.#element.getAttribute('storage-key')) return this.#ready;
    this.#retell();
    this.#listeners?.abort();
    // Until the first game is there, listeners could not read `state`.
    this.#events.holdDuring(() => this.#run(profile));
  }

  #run(profile: Profile): void {
    const [page, { emit, report }] = [this.#page, this.#events];
    const options = page?.options ?? this.#running?.options ?? new Options(this.view.words.phrases);
    readSystem(options);
    checkText(this.view.words.replaced, report);
    if (!page) this.#attributes.readSettings(options);
    const host = {
      profile,
      options,
      emit,
      report,
      fail: this.fail,
      coach: () => this.#coach,
      freeSpace: page?.freeSpace,
    };
    const controller = this.#parts.create(host, page?.query() ?? this.#attributes.query());
    controller.enter();
    this.#running = { controller, options };
    this.view.dress(options);
    this.#listen();
  }

  #listen(): void {
    this.#listeners?.abort();
    if (!this.#running || !this.#element.isConnected) return;
    this.#listeners = new AbortController();
    const [{ signal }, { controller }] = [this.#listeners, this.#running];
    watchSystem(() => this.restyle(), signal);
    this.#followLanguage(signal);
    listen(controller, this.view, this.#page?.surface ?? this.view.node, signal);
    this.#parts.attach(controller, this.#page?.surface, signal);

    // The system, or another tab, may have changed things while the element was out of the document.
    if (this.#wasAttached) {
      controller.saver.catchUp();
      this.#retell();
    }
    this.#wasAttached = true;
  }
}

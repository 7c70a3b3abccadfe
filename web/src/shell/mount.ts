// What the elements share: starting up, attributes, events, and leaving nothing behind when removed.
import { loadEngine, Settings } from '../engine.js';
import { openStore } from '../storage/store.js';
import { causeOf, TEXT } from '../text.js';
import { type CoachLoader, holdCoach, loadCoach } from './coach.js';
import type { Controller, Host } from './controller.js';
import controls from './controls.css';
import { adoptStyles, aimsAt, CONTROLS } from './dom.js';
import game from './game.css';
import type { Notice } from './notices.js';
import { readSystem, watchSystem } from './system.js';
import theme from './theme.css';
import { allTexts, translate } from './translation.js';
import type { View } from './view.js';

/** A game as an element runs it. The page reaches this too; it is no part of the public interface. */
export interface Parts<C extends Controller> {
  readonly view: View;
  readonly styles: string[];
  /** The attributes that are settings of the same name. */
  readonly settingAttributes: string[];
  /** The attributes that choose the game. */
  readonly dealAttributes: string[];
  create(host: Host): C;
  /** The deal with no attribute. */
  plainDeal(): Parameters<C['enter']>[0];
  /** Starts listening. `surface` is the whole page, if the game has it. */
  attach(controller: C, surface: HTMLElement | undefined, signal: AbortSignal): void;
}

/** What the page gives its element in place of attributes. */
export interface Page<C> {
  /** Input counts anywhere on it, with or without focus. */
  surface: HTMLElement;
  settings: Settings;
  coach: CoachLoader;
  dealFirst(controller: C): void;
}

export const SHARED_SETTINGS = ['theme', 'effects', 'speed', 'sound', 'autoplay', 'autoplay-speed'];

export class Mount<C extends Controller = Controller> {
  readonly #element: HTMLElement;
  readonly #parts: Parts<C>;
  #running: { controller: C; settings: Settings } | undefined;
  #ready: Promise<void> | undefined;
  #listeners: AbortController | undefined;
  #page: Page<C> | undefined;
  #coach: CoachLoader | undefined;
  #wasAttached = false;
  /** While the first game is dealt, listeners could not yet read `state`, so events wait here. */
  #held: CustomEvent[] | undefined;
  readonly #report = (message: string): void => this.#emit('error', { message });

  constructor(element: HTMLElement, parts: Parts<C>) {
    this.#element = element;
    this.#parts = parts;
    const root = element.attachShadow({ mode: 'open' });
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
    return { ...(this.#running ? allTexts() : TEXT), ...this.view.words.replaced };
  }

  set text(texts: Record<string, string>) {
    const given = Object.entries(texts ?? {}).map(([key, text]) => [key, String(text)]);
    this.view.words.replace(Object.fromEntries(given));
    if (this.#running) translate(this.#running.settings, this.view.words.replaced, this.#report);
    this.restyle();
  }

  /** Call it before the element is connected. */
  fillPage(page: Page<C>): void {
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
      return;
    }
    if (!this.#ready) return;
    if (name === 'storage-key') {
      this.#ready = this.#start();
      this.connected();
    } else if (this.#running && this.#parts.dealAttributes.includes(name)) {
      this.#deal(this.#running.controller, name);
    } else if (this.#running) {
      this.#readSetting(this.#running.settings, name);
      this.restyle();
    }
  }

  load(text: string): boolean {
    const { keeper } = this.controller;
    try {
      keeper.load(String(text));
      return true;
    } catch (error) {
      this.fail({ topic: 'load', text: this.view.words.get('unreadableLoad', { cause: causeOf(error) }) });
      return false;
    }
  }

  #emit(name: string, detail: unknown): void {
    const event = new CustomEvent(`tilefall-${name}`, { detail, bubbles: true, composed: true });
    if (this.#held) this.#held.push(event);
    else this.#element.dispatchEvent(event);
  }

  fail(notice: Notice): void {
    this.view.notices.show(notice);
    this.#report(notice.text);
  }

  async #start(): Promise<void> {
    const key = this.#element.getAttribute('storage-key');
    const [store] = await Promise.all([openStore(key), loadEngine()]).catch((error: unknown) => {
      this.fail({ topic: 'engine', text: this.view.words.get('noEngine', { cause: causeOf(error) }) });
      throw error;
    });
    if (key !== this.#element.getAttribute('storage-key')) return this.#ready;

    this.#listeners?.abort();
    const held: CustomEvent[] = [];
    this.#held = held;
    const settings = this.#page?.settings ?? this.#running?.settings ?? new Settings();
    readSystem(settings);
    translate(settings, this.view.words.replaced, this.#report);
    if (!this.#page) for (const name of this.#parts.settingAttributes) this.#readSetting(settings, name);
    const controller = this.#parts.create({
      store,
      settings,
      emit: (name, detail) => this.#emit(name, detail),
      fail: (notice) => this.fail(notice),
      report: this.#report,
      coach: () => this.#coach,
    });
    if (this.#page) this.#page.dealFirst(controller);
    else this.#deal(controller);
    this.#running = { controller, settings };
    this.#dress(settings);
    this.#listen();
    this.#held = undefined;
    for (const event of held) this.#element.dispatchEvent(event);
  }

  #deal(controller: C, changed?: string): void {
    const deal = this.#parts.plainDeal();
    for (const name of this.#parts.dealAttributes)
      this.#readAttribute(name, (_, value) => deal.set(name, value), name === (changed ?? name));
    controller.enter(deal);
  }

  #readSetting(settings: Settings, name: string): void {
    settings.reset(name);
    // Someone else's page makes no sound unless it asks to.
    if (name === 'sound') settings.set(name, 'off');
    this.#readAttribute(name, (_, value) => settings.set(name, value), true);
  }

  /** A bad attribute is the developer's business, so it raises an event and shows the player nothing. */
  #readAttribute(name: string, set: (name: string, value: string) => void, report: boolean): void {
    const value = this.#element.getAttribute(name);
    try {
      if (value !== null) set(name, value);
    } catch (error) {
      if (report) this.#report(`The ${name} attribute was ignored: ${causeOf(error)}.`);
    }
  }

  restyle(): void {
    if (!this.#running) return;
    const { controller, settings } = this.#running;
    readSystem(settings);
    this.#dress(settings);
    controller.restyle();
  }

  #dress(settings: Settings): void {
    this.view.node.dataset.theme = settings.theme;
    this.view.node.classList.toggle('still', settings.still);
    this.view.speaker.on = settings.get('sound') === 'on';
  }

  #listen(): void {
    this.#listeners?.abort();
    if (!this.#running || !this.#element.isConnected) return;
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const { controller } = this.#running;
    const { view } = this.#parts;

    const catchUp = (): void => {
      controller.keeper.catchUp();
      controller.show();
    };
    // A page in the back-forward cache or a frozen tab misses storage events.
    for (const type of ['storage', 'pageshow', 'focus']) window.addEventListener(type, catchUp, { signal });
    watchSystem(() => this.restyle(), signal);

    // After a press anywhere on the game, its buttons too, the keys belong to the board.
    const surface = this.#page?.surface ?? view.node;
    const takeKeys = (event: MouseEvent): void => {
      if (aimsAt(event, CONTROLS) && !(event.composedPath().includes(view.node) && aimsAt(event, 'button')))
        return;
      event.preventDefault();
      view.focus();
    };
    surface.addEventListener('mousedown', takeKeys, { signal });
    controller.selfPlay.attach(
      view.node,
      () => controller.sync(),
      () => controller.takeOver(),
      signal,
    );
    view.speaker.attach(surface, signal);
    holdCoach(signal);
    this.#parts.attach(controller, this.#page?.surface, signal);

    // The system, or another tab, may have changed things while the element was out of the document.
    if (this.#wasAttached) {
      controller.keeper.catchUp();
      this.restyle();
    }
    this.#wasAttached = true;
  }
}

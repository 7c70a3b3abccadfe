// One panel: a live stage, its settings, a pause button and its tag.
import { Settings } from '../engine.js';
import { h, setChildren } from '../shell/dom.js';
import { icon, iconButton, PAUSE, PLAY } from '../shell/icons.js';
import { readSystem, watchSystem } from '../shell/system.js';
import { snippet } from './snippet.js';

/** A setting, which is also an attribute of the element: a list of values, or a range. */
export type Control = { name: string; label: string } & (
  | { values: string[] }
  | { min: number; max: number; step: number; unit: string }
);

export const SPEED: Control = { name: 'speed', label: 'Speed', min: 0.25, max: 2, step: 0.25, unit: '×' };
export const EFFECTS: Control = { name: 'effects', label: 'Effects', values: ['full', 'calm', 'off'] };
export const THEME: Control = {
  name: 'theme',
  label: 'Theme',
  values: ['auto', 'light', 'dark', 'high-contrast', 'classic'],
};

/** What is on a stage. */
export interface Act {
  /** Takes up a change of the settings or the system. */
  restyle?(): void;
  /** Called when the stage comes into view. The signal is aborted when it leaves. */
  attach?(signal: AbortSignal): void;
  /** Yields the milliseconds to wait, at the usual speed. The first step must leave a picture worth seeing. */
  script?: Iterator<number>;
  /** It is an element, which has its own pause button and knows when it is seen. */
  element?: HTMLElement;
}

export interface Scene {
  title: string;
  text: string;
  tag?: string;
  /** Those of the tag that no control sets. */
  attributes?: Record<string, string>;
  controls: Control[];
  build(stage: HTMLElement, settings: Settings): Act;
}

function control(spec: Control, settings: Settings, changed: (value: string) => void): HTMLElement {
  const value = settings.get(spec.name);
  if ('values' in spec) {
    const list = h(
      'select',
      {},
      ...spec.values.map((option) => h('option', { selected: option === value }, option)),
    );
    list.addEventListener('change', () => changed(list.value));
    return h('label', {}, h('span', {}, spec.label), list);
  }
  const { min, max, step, unit } = spec;
  const range = h('input', { type: 'range', min, max, step, value });
  const shown = h('b', { 'aria-hidden': 'true' }, value + unit);
  range.addEventListener('input', () => {
    shown.textContent = range.value + unit;
    changed(range.value);
  });
  return h('label', {}, h('span', {}, spec.label, ' ', shown), range);
}

/** Runs a script for as long as its stage is seen and not paused. */
function direct(stage: HTMLElement, title: string, act: Act, settings: Settings): () => void {
  let inView: AbortController | undefined;
  let timer: number | undefined;
  let paused = false;
  let wait = act.script?.next().value;
  const sync = (): void => {
    clearTimeout(timer);
    pause.hidden = settings.reducedMotion;
    if (paused || !inView || document.hidden || settings.reducedMotion) return;
    const step = (): void => {
      wait = act.script?.next().value;
      sync();
    };
    timer = setTimeout(step, wait / Number(settings.get('speed')));
  };
  const toggle = (): void => {
    paused = !paused;
    pause.setAttribute('aria-pressed', String(paused));
    setChildren(pause, icon(paused ? PLAY : PAUSE));
    sync();
  };
  const pause = stage.appendChild(iconButton(PAUSE, `Pause ${title}`, toggle, 'pause'));
  pause.setAttribute('aria-pressed', 'false');
  new IntersectionObserver((entries) => {
    inView?.abort();
    inView = entries.at(-1)?.isIntersecting ? new AbortController() : undefined;
    if (inView) act.attach?.(inView.signal);
    sync();
  }).observe(stage);
  document.addEventListener('visibilitychange', sync);
  return sync;
}

export function panel(scene: Scene, number?: string): HTMLElement {
  const { title, tag = 'tilefall-2048' } = scene;
  const settings = new Settings();
  const attributes = new Map(Object.entries(scene.attributes ?? {}));
  for (const [name, value] of attributes) settings.set(name, value);
  readSystem(settings);
  const stage = h('div', { class: 'stage', 'data-theme': settings.theme });
  const act = scene.build(stage, settings);
  const sync = act.script && direct(stage, title, act, settings);
  const code = snippet(`the tag of ${title}`, () => {
    const written = [...attributes].map(([name, value]) => (value ? ` ${name}="${value}"` : ` ${name}`));
    return `<${tag}${written.join('')}></${tag}>`;
  });
  const restyle = (): void => {
    readSystem(settings);
    stage.dataset.theme = settings.theme;
    for (const [name, value] of attributes) act.element?.setAttribute(name, value);
    act.restyle?.();
    sync?.();
    code.update();
  };
  watchSystem(restyle);
  restyle();
  const controls = scene.controls.map((spec) =>
    control(spec, settings, (value) => {
      settings.set(spec.name, value);
      attributes.set(spec.name, value);
      restyle();
    }),
  );
  return h(
    'article',
    {},
    stage,
    h('h3', {}, number && h('span', {}, number), ' ', title),
    h('p', {}, scene.text),
    h('div', { class: 'controls', role: 'group', 'aria-label': `Settings of ${title}` }, ...controls),
    code.node,
  );
}

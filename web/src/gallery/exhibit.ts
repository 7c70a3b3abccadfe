import { MergeDeal, type MergeSession, type Settings } from '../engine.js';
import { Board } from '../merge/board.js';
import { readScene } from '../merge/scene.js';
import { h } from '../shell/dom.js';
import { Words } from '../shell/words.js';
import type { Act } from './panel.js';

/** A bare board on the real engine, for a script to play. */
export class Exhibit {
  readonly node = h('figure', { class: 'merge' });
  readonly caption = h('figcaption');
  readonly board = new Board(this.node, new Words());
  readonly #settings: Settings;
  session: MergeSession;

  /** `style` names the room that it has, in scenes.css. */
  constructor(settings: Settings, style: string, rows: string, seed = 1) {
    this.#settings = settings;
    this.node.classList.add(style);
    // The panel's text tells what it shows; a table that keeps changing would only be in the way.
    this.node.append(h('div', { class: 'layout', 'aria-hidden': 'true' }, this.board.node), this.caption);
    this.session = this.#start(rows, seed);
  }

  get sliding(): boolean {
    return readScene(this.session.scene(performance.now())).sliding;
  }

  deal(rows: string, seed = 1, dropsIn = true): void {
    this.session.free();
    this.session = this.#start(rows, seed);
    if (dropsIn) this.session.deal(performance.now());
  }

  send(command: string): void {
    this.session.apply(command, performance.now());
    this.board.show(this.session);
  }

  restyle(): void {
    this.session.setOptions(this.#settings);
    this.board.restyle();
    this.board.show(this.session);
  }

  #start(rows: string, seed: number): MergeSession {
    const deal = new MergeDeal();
    deal.set('board', rows);
    const session = deal.start(seed, this.#settings);
    deal.free();
    this.board.show(session);
    return session;
  }
}

export function showing(stage: HTMLElement, exhibits: Exhibit[], script: Iterator<number>): Act {
  stage.append(...exhibits.map((exhibit) => exhibit.node));
  return {
    script,
    restyle() {
      for (const exhibit of exhibits) exhibit.restyle();
    },
    attach(signal) {
      for (const exhibit of exhibits) exhibit.board.attach(signal);
    },
  };
}

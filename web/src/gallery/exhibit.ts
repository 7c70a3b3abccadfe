import { h } from '../base/dom.js';
import { type Command, MergeGame, type Options, type Profile } from '../base/engine.js';
import { Words } from '../base/words.js';
import { Board } from '../elements/merge/board.js';
import { readScene } from '../elements/merge/scene.js';
import type { Act } from './panel.js';

/** A bare board on the real engine, for a script to play. */
export class Exhibit {
  readonly node = h('figure', { class: 'merge' });
  readonly caption = h('figcaption');
  readonly board = new Board(this.node, new Words());
  readonly #options: Options;
  readonly game: MergeGame;

  /** `style` names the room that it has, in scenes.css. */
  constructor(options: Options, profile: Profile, style: string, rows: string, seed = 1) {
    this.#options = options;
    this.node.classList.add(style);
    // The panel's text tells what it shows; a table that keeps changing would only be in the way.
    this.node.append(h('div', { class: 'layout', 'aria-hidden': 'true' }, this.board.node), this.caption);
    this.game = new MergeGame(profile, options, `board=${rows}&seed=${seed}`);
    this.#show();
  }

  get sliding(): boolean {
    return readScene(this.game.scene(performance.now())).sliding;
  }

  deal(rows: string, seed = 1, dropsIn = true): void {
    this.game.enter(`board=${rows}&seed=${seed}`);
    if (dropsIn) this.game.deal(performance.now());
    this.#show();
  }

  send(command: Command): void {
    this.game.apply(command, performance.now());
    this.#show();
  }

  restyle(): void {
    this.game.setOptions(this.#options);
    this.board.restyle();
    this.#show();
  }

  #show(): void {
    this.game.takeEvents();
    this.board.show(this.game, this.game.facts());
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

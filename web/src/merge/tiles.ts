// Paints the engine's scene as moving nodes. They are decoration: the table beneath carries the meaning.
import { tileLabel } from '../engine.js';
import { h, hex } from '../shell/dom.js';

/** From one cell to the next, in per cent of a cell. It matches --gap in board.css. */
const PITCH = 110;
const HEADER = 3;
const STRIDE = 9;
const WINNING_STEP = 11;

export interface Sprite {
  id: number;
  step: number;
  x: number;
  y: number;
  width: number;
  height: number;
  fill: number;
  ink: number;
  layer: number;
}

export function sprites(scene: Float64Array): Sprite[] {
  const found: Sprite[] = [];
  for (let at = HEADER; at < scene.length; at += STRIDE) {
    const [id = 0, step = 0, x = 0, y = 0, width = 0, height = 0, fill = 0, ink = 0, layer = 0] =
      scene.subarray(at);
    found.push({ id, step, x, y, width, height, fill, ink, layer });
  }
  return found;
}

export class Tiles {
  readonly node = h('div', { class: 'tiles', 'aria-hidden': 'true' });
  #drawn = new Map<number, { node: HTMLElement; sprite: Sprite }>();
  #cellPixels = 100;
  #digitWidth = 0.6;

  /** Fits the numbers to a new cell size, in whatever font the system supplied. */
  fit(cellPixels: number): void {
    const context = h('canvas').getContext('2d');
    if (context) {
      const { fontWeight, fontFamily } = getComputedStyle(this.node);
      context.font = `${fontWeight} 100px ${fontFamily}`;
      this.#digitWidth = Math.max(...[...'02468'].map((digit) => context.measureText(digit).width)) / 100;
    }
    this.#cellPixels = cellPixels;
    for (const { node, sprite } of this.#drawn.values()) this.#label(node, sprite.step);
  }

  paint(scene: Float64Array): void {
    const stale = this.#drawn;
    this.#drawn = new Map();
    for (const sprite of sprites(scene)) {
      const old = stale.get(sprite.id);
      stale.delete(sprite.id);
      const node = old?.node ?? this.node.appendChild(h('div', { class: 'tile', part: 'tile' }));
      this.#restyle(node, sprite, old?.sprite);
      this.#drawn.set(sprite.id, { node, sprite });
    }
    for (const { node } of stale.values()) node.remove();
  }

  #restyle(node: HTMLElement, sprite: Sprite, old: Sprite | undefined): void {
    const { step, x, y, width, height, fill, ink, layer } = sprite;
    if (step !== old?.step) this.#label(node, step);
    if (fill !== old?.fill) node.style.backgroundColor = hex(fill);
    if (ink !== old?.ink) node.style.color = hex(ink);
    if (layer !== old?.layer) node.style.zIndex = String(layer);
    if (x !== old?.x || y !== old.y || width !== old.width || height !== old.height) {
      node.style.transform = `translate(${x * PITCH}%,${y * PITCH}%) scale(${width},${height})`;
    }
  }

  #label(node: HTMLElement, step: number): void {
    const { text, size } = tileLabel(step, this.#cellPixels, this.#digitWidth);
    node.textContent = text;
    node.style.fontSize = `calc(var(--cell) * ${size})`;
    node.classList.toggle('grand', step >= WINNING_STEP);
  }
}

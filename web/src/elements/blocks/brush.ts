// How blocks look. Each kind has a mark as well as a colour, so that colour is never needed to tell them apart.
import { h } from '../../base/dom.js';

/** In the order of the engine's block numbers. Garbage comes after them. */
export const KINDS = 'IOTSZJL';

/** The styles of the engine's marks, in its order. The first three are sprites, and the rest are boxes. */
export const [BLOCK, GHOST, HINT, GLOW, TRAIL] = [0, 1, 2, 3, 4];

/** On a grid of 24: a bar, a ring, a peak, two slants, a dot, a cross, and hatching for garbage. */
const MARKS = [
  'M8 11.5h8',
  'M12 7.8a3.7 3.7 0 1 0 .01 0',
  'm7.8 14 4.2-5.5 4.2 5.5z',
  'm8.5 15 7-7',
  'm8.5 8 7 7',
  'M12 10.5a1 1 0 1 0 .01 0',
  'M8 11.5h8m-4-4v8',
  'M7 9h10M7 14h10',
];

export interface Palette {
  colours: string[];
  marks: 'off' | 'faint' | 'bold';
}

/** The sprites for one palette and one size. Drawn at the screen's own pixels, they stay sharp. */
export class Brush {
  readonly pixels: number;
  readonly colours: string[];
  readonly #sprites: HTMLCanvasElement;

  constructor({ colours, marks }: Palette, pixels: number) {
    this.pixels = pixels;
    this.colours = [...colours];
    this.#sprites = h('canvas', { width: pixels * colours.length, height: pixels * 3 });
    const context = this.#sprites.getContext('2d');
    if (!context) return;
    colours.forEach((colour, block) => {
      // Read back, a plain CSS colour is in hex, which a trail needs.
      context.fillStyle = colour;
      this.colours[block] = context.fillStyle.startsWith('#') ? context.fillStyle : '#888888';
      for (const style of [BLOCK, GHOST, HINT]) {
        context.save();
        context.translate(block * pixels, style * pixels);
        context.fillStyle = context.strokeStyle = colour;
        context.lineCap = context.lineJoin = 'round';
        if (style === BLOCK)
          this.#block(context, marks === 'off' ? undefined : MARKS[block], marks === 'bold');
        else this.#outline(context, style === HINT);
        context.restore();
      }
    });
  }

  /** `left` and `top` are in pixels. */
  stamp(context: CanvasRenderingContext2D, style: number, block: number, left: number, top: number): void {
    const { pixels } = this;
    context.drawImage(
      this.#sprites,
      block * pixels,
      style * pixels,
      pixels,
      pixels,
      left,
      top,
      pixels,
      pixels,
    );
  }

  #square(inset: number, lip = 0): Path2D {
    const gap = Math.max(1, Math.round(this.pixels * 0.05));
    const [from, side] = [Math.ceil(gap / 2) + inset, this.pixels - gap - 2 * inset];
    const path = new Path2D();
    path.roundRect(from, from, side, side - lip, Math.max(this.pixels * 0.18 - inset, 0));
    return path;
  }

  #block(context: CanvasRenderingContext2D, mark: string | undefined, bold: boolean): void {
    const colour = context.fillStyle;
    context.fill(this.#square(0));
    context.fillStyle = '#00000042';
    context.fill(this.#square(0));
    const face = this.#square(0, Math.round(this.pixels * 0.11));
    context.fillStyle = colour;
    context.fill(face);
    context.fillStyle = context.createLinearGradient(0, 0, 0, this.pixels * 0.6);
    context.fillStyle.addColorStop(0, '#ffffff47');
    context.fillStyle.addColorStop(1, '#ffffff00');
    context.fill(face);
    context.scale(this.pixels / 24, this.pixels / 24);
    context.lineWidth = bold ? 2.8 : 2.2;
    context.strokeStyle = bold ? '#000' : '#00000040';
    context.stroke(new Path2D(mark));
  }

  #outline(context: CanvasRenderingContext2D, dotted: boolean): void {
    context.lineWidth = Math.max(1, Math.round(this.pixels * 0.07));
    const path = this.#square(context.lineWidth / 2);
    if (dotted) context.fill(this.#square(Math.round(this.pixels * 0.3)));
    else context.stroke(path);
    context.globalAlpha = 0.16;
    context.fill(path);
  }
}

/** Gives a canvas a size in the screen's own pixels, which also clears it. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  Object.assign(canvas, { width, height });
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
}

// Paints shards, links and drawn swipes on a canvas, which is there only while it has something to show.
import { h, hex } from '../../base/dom.js';
import { PITCH } from './tiles.js';

const STRIDE = 7;
/** In cells. Shards fly this far past the board. It matches the inset of .marks in board.css. */
const MARGIN = 0.5;

export class Marks {
  readonly node = h('canvas', { class: 'marks', hidden: true, 'aria-hidden': 'true' });
  /** The colour of text, which is costly to ask for. Unset it when the theme changes. */
  ink: string | undefined;

  paint(marks: Float64Array, cellPixels: number, columns: number, rows: number): void {
    const { node } = this;
    if (node.hidden !== (marks.length === 0)) node.hidden = marks.length === 0;
    const context = marks.length > 0 && node.getContext('2d');
    if (!context) return;
    // Fast specks gain nothing from a third pixel.
    const unit = cellPixels * Math.min(devicePixelRatio, 2);
    const [width = 0, height = 0] = [columns, rows].map((cells) =>
      Math.round((cells * PITCH + 0.1 + 2 * MARGIN) * unit),
    );
    if (node.width !== width || node.height !== height) Object.assign(node, { width, height });
    context.clearRect(0, 0, width, height);
    context.lineCap = 'round';
    const place = (cells = 0): number => (MARGIN + 0.6 + cells * PITCH) * unit;
    for (let at = 0; at < marks.length; at += STRIDE) {
      const [fromX, fromY, toX, toY, thickness = 0, fill = 0, strength = 0] = marks.subarray(at);
      if (fill < 0) this.ink ??= getComputedStyle(node).color;
      context.strokeStyle = fill < 0 ? (this.ink ?? '') : hex(fill);
      context.globalAlpha = strength;
      context.lineWidth = thickness * unit;
      context.beginPath();
      context.moveTo(place(fromX), place(fromY));
      // A stroke of no length would not be drawn.
      context.lineTo(place(toX) + 0.01, place(toY));
      context.stroke();
    }
  }
}

// A picture of a game's result, in the shape that chat apps show without cropping.
import { h, hex } from '../../base/dom.js';
import { type GameResult, type Options, tileColours } from '../../base/engine.js';
import { currentSpeech } from '../../base/words.js';
import { isPrecious } from '../../elements/merge/chip.js';

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 56];
const BOARD = HEIGHT - 2 * MARGIN;
const TEXT_LEFT = 2 * MARGIN + BOARD;
const COLUMN = (WIDTH - TEXT_LEFT - MARGIN) / 3;

export interface Subject {
  result: GameResult;
  /** Above the result: the kind of game. */
  title: string;
  /** The numbers of 2048's tiles. */
  tiles: number[][] | undefined;
}

class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #style = getComputedStyle(document.documentElement);

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  /** Of the page's theme. */
  property(name: string): string {
    return this.#style.getPropertyValue(`--${name}`);
  }

  box(fill: string, x: number, y: number, width: number, height: number, radius: number): void {
    this.#context.fillStyle = fill;
    this.#context.beginPath();
    this.#context.roundRect(x, y, width, height, radius);
    this.#context.fill();
  }

  text(text: string, fill: string, weight: number, size: number, x: number, y: number, most: number): void {
    this.#context.fillStyle = fill;
    this.#context.font = `${weight} ${size}px ${this.property('font')}`;
    this.#context.fillText(text, x, y, most);
  }
}

function drawBoard(painter: Painter, { result: { picture }, tiles }: Subject, options: Options): void {
  const [rows, columns] = [picture.length, picture[0]?.length ?? 1];
  const pitch = BOARD / (Math.max(rows, columns) + (tiles ? 0.1 : 0.8));
  const [side, rim] = [pitch * 0.9, pitch * (tiles ? 0.1 : 0.45)];
  const [width, height] = [columns, rows].map((count) => (count - 0.1) * pitch + 2 * rim) as [number, number];
  const [left, top] = [MARGIN + (BOARD - width) / 2, (HEIGHT - height) / 2];
  painter.box(painter.property(tiles ? 'frame' : 'well'), left, top, width, height, rim + side * 0.15);
  for (const [y, row] of picture.entries())
    for (const [x, fill] of row.entries()) {
      const [cellX, cellY, value] = [left + rim + x * pitch, top + rim + y * pitch, tiles?.[y]?.[x]];
      const cell = (colour: string, inset = 0, lip = 0): void =>
        painter.box(
          colour,
          cellX + inset,
          cellY + inset,
          side - 2 * inset,
          side - 2 * inset - lip,
          side * 0.15 - inset,
        );
      const exponent = Math.log2(value || 1);
      cell(fill === undefined ? painter.property(tiles ? 'empty' : 'grid') : hex(fill));
      if (fill === undefined) continue;
      cell(isPrecious(exponent) ? '#e8b53a' : '#00000030');
      cell(hex(fill), isPrecious(exponent) ? side * 0.04 : 0, side * 0.06);
      if (!value) continue;
      const ink = hex(tileColours(options, exponent, exponent, 1)[1] ?? 0);
      const size = side * Math.min(0.5, 1.2 / String(value).length);
      painter.text(String(value), ink, 700, size, cellX + side / 2, cellY + side * 0.49, side);
    }
}

export function drawResult(subject: Subject, options: Options): HTMLCanvasElement {
  const canvas = h('canvas', { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  const painter = new Painter(context);
  const [ink = '', muted = '', accent = ''] = ['ink', 'muted', 'accent'].map((name) =>
    painter.property(name),
  );
  const { headline, figures } = subject.result;
  painter.box(painter.property('page'), 0, 0, WIDTH, HEIGHT, 0);
  const { isRightToLeft } = currentSpeech();
  context.direction = isRightToLeft ? 'rtl' : 'ltr';
  const start = (column: number): number => TEXT_LEFT + COLUMN * (isRightToLeft ? 3 - column : column);
  painter.text('Tilefall', accent, 800, 44, start(0), 110, 3 * COLUMN);
  painter.text(subject.title, muted, 500, 38, start(0), 250, 3 * COLUMN);
  painter.text(headline, ink, 800, 78, start(0), 335, 3 * COLUMN);
  for (const [index, { label, value }] of figures.entries()) {
    painter.text(label, muted, 500, 26, start(index), 490, COLUMN - 12);
    painter.text(value, ink, 700, 42, start(index), 540, COLUMN - 12);
  }
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  drawBoard(painter, subject, options);
  return canvas;
}

// The outlook through a game. It is also the slider that picks a move, for pointers, keys and screen readers.

import { h } from '../../base/dom.js';
import { say } from '../../base/words.js';
import type { Review } from '../../coach/protocol.js';

const SVG = 'http://www.w3.org/2000/svg';
/** A longer game shows the worst of each stretch. */
const MOST_POINTS = 400;
const MOST_DOTS = 60;

function outline({ moves, fall }: Review): string {
  const stride = Math.ceil(moves.length / MOST_POINTS);
  const height = (outlook: number): string => (1 - Math.min(Math.max(outlook, 0), 1)).toFixed(3);
  let path = `M0 ${height(moves[0]?.outlook ?? 0)}`;
  for (let start = 0; start < moves.length; start += stride) {
    const stretch = moves.slice(start, start + stride).map(({ outlook, loss }) => outlook - loss);
    path += `L${start + stretch.length} ${height(Math.min(...stretch))}`;
  }
  return fall ? `${path}V1` : path;
}

/** The mark of a move: a cross where the game was lost, and the rank of a key move. Moves are numbered from 1. */
export function dot({ moves, moments, fall }: Review, number: number): HTMLElement {
  const [rank, isFall] = [moments.indexOf(number) + 1, number === fall?.move];
  const style = isFall ? 'blunder fall' : moves[number - 1]?.grade;
  return h('i', { class: `dot ${style}`, 'aria-hidden': 'true' }, isFall ? '×' : rank > 0 && String(rank));
}

export class Graph {
  readonly slider: HTMLInputElement;
  readonly node: HTMLElement;
  readonly #cursor = h('i', { class: 'cursor' });
  readonly #length: number;

  constructor(review: Review, unit: string) {
    const { moves, moments, fall } = review;
    this.#length = moves.length;
    this.slider = h('input', {
      type: 'range',
      min: 1,
      max: moves.length,
      'aria-label': say('outlookBy', { unit }),
    });
    const chart = document.createElementNS(SVG, 'svg');
    chart.setAttribute('viewBox', `0 0 ${moves.length} 1`);
    chart.setAttribute('preserveAspectRatio', 'none');
    const line = outline(review);
    for (const path of [`${line}V1H0z`, line])
      chart.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);

    const errors = moves.flatMap(({ grade, loss }, index) =>
      ['mistake', 'blunder'].includes(grade) ? { loss, index } : [],
    );
    const worst = errors.sort((one, other) => other.loss - one.loss).slice(0, MOST_DOTS);
    const marked = new Set([
      ...(fall ? [fall.move] : []),
      ...moments,
      ...worst.map(({ index }) => index + 1),
    ]);
    const dots = [...marked].map((number) => {
      const { outlook, loss } = moves[number - 1] as Review['moves'][number];
      const node = dot(review, number);
      Object.assign(node.style, { left: this.#place(number - 1), top: `${100 * (1 - outlook + loss)}%` });
      return node;
    });
    const plot = h('div', { class: 'plot', 'aria-hidden': 'true' }, chart, this.#cursor, ...dots.reverse());
    const legend = h('span', { class: 'note', 'aria-hidden': 'true' }, say('outlookLegend'));
    this.node = h('div', { class: 'graph' }, plot, legend, this.slider);
  }

  show(index: number, caption: string): void {
    this.slider.value = String(index + 1);
    this.slider.setAttribute('aria-valuetext', caption);
    this.#cursor.style.left = this.#place(index);
  }

  #place(index: number): string {
    return `${(100 * (index + 1)) / this.#length}%`;
  }
}

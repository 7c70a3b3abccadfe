// The engine's scene, from numbers to names.
const HEADER = 10;
const SPRITE = 11;

export interface Sprite {
  id: number;
  exponent: number;
  x: number;
  y: number;
  width: number;
  height: number;
  turn: number;
  opacity: number;
  fill: number;
  ink: number;
  layer: number;
}

export interface Scene {
  moving: boolean;
  sliding: boolean;
  offset: Float64Array;
  /** The index of the advised direction, or −1. */
  choice: number;
  bars: Float64Array;
  sprites: Sprite[];
  marks: Float64Array;
}

export function readSprites(numbers: Float64Array): Sprite[] {
  const sprites: Sprite[] = [];
  for (let at = 0; at < numbers.length; at += SPRITE) {
    const [
      id = 0,
      exponent = 0,
      x = 0,
      y = 0,
      width = 0,
      height = 0,
      turn = 0,
      opacity = 0,
      fill = 0,
      ink = 0,
      layer = 0,
    ] = numbers.subarray(at);
    sprites.push({ id, exponent, x, y, width, height, turn, opacity, fill, ink, layer });
  }
  return sprites;
}

export function readScene(numbers: Float64Array): Scene {
  const marksAt = HEADER + SPRITE * (numbers[9] ?? 0);
  return {
    moving: numbers[0] === 1,
    sliding: numbers[1] === 1,
    offset: numbers.subarray(2, 4),
    choice: numbers[4] ?? -1,
    bars: numbers.subarray(5, 9),
    sprites: readSprites(numbers.subarray(HEADER, marksAt)),
    marks: numbers.subarray(marksAt),
  };
}

// The entry of tilefall.js: defines the elements.
import { TilefallBlocks } from './blocks/element.js';
import { Tilefall2048 } from './merge/element.js';

for (const [name, element] of Object.entries({
  'tilefall-2048': Tilefall2048,
  'tilefall-blocks': TilefallBlocks,
})) {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}

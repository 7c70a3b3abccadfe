// The entry of tilefall.js: defines the elements.
import { Tilefall2048 } from './merge/element.js';

if (!customElements.get('tilefall-2048')) customElements.define('tilefall-2048', Tilefall2048);

// The entry of tilefall.js.
import './merge/main.js';
import './blocks/main.js';

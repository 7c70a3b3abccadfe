// Defines one element. On a server there is nowhere to define it, and this does nothing.
import '../../crates/tilefall/site/tilefall-2048.js';

// Defines the elements. On a server there is nowhere to define them, and this does nothing.
import '../../crates/tilefall/site/tilefall.js';

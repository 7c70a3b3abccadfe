// The entry of tilefall-2048.js.
import { define } from '../shared/define.js';
import { Tilefall2048 } from './element.js';

define('tilefall-2048', Tilefall2048);

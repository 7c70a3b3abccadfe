// The entry of tilefall-blocks.js.
import { define } from '../shared/define.js';
import { TilefallBlocks } from './element.js';

define('tilefall-blocks', TilefallBlocks);

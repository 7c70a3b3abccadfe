// Writes the coach for the npm package. npm runs it before it packs.
import { writeFileSync } from 'node:fs';
import { joinedCoach } from './weights.js';

writeFileSync(new URL('package/tilefall-coach.js', import.meta.url), joinedCoach());

// The entry of the coach's worker.
import { serve } from './coach-service.js';

/** A hint or a cancellation waits no longer than this for a review to give way. */
const SLICE_MS = 40;

const take = serve((reply) => postMessage(reply), SLICE_MS);
addEventListener('message', (event) => take(event.data));

// Key to screen, measured the same way on any page.
import { spread } from './report.js';

/**
 * From a key's own timestamp to the end of the first frame that changes a node or clears a canvas inside
 * `tiles`. A key is `late` if a frame began after it and showed nothing of it.
 */
export function watchLatency(tiles) {
  return tiles.evaluate((node) => {
    const afterFrame = new MessageChannel();
    let pressed;
    window.latencies = [];
    const press = (event) => {
      const key = { at: event.timeStamp, frames: 0 };
      const count = () => pressed === key && ++key.frames && requestAnimationFrame(count);
      pressed = key;
      requestAnimationFrame(count);
    };
    addEventListener('keydown', press, true);
    afterFrame.port1.onmessage = ({ data }) =>
      latencies.push({ milliseconds: performance.now() - data.at, late: data.frames > 1 });
    // Every page draws in a frame callback, so a message sent then arrives after that frame's paint.
    const shown = () => {
      if (pressed) afterFrame.port2.postMessage(pressed);
      pressed = undefined;
    };
    const contexts = [...node.querySelectorAll('canvas')].map((canvas) => canvas.getContext('2d'));
    for (const context of contexts) {
      context.clearRect = (...area) => {
        CanvasRenderingContext2D.prototype.clearRect.apply(context, area);
        shown();
      };
    }
    if (contexts.length === 0)
      new MutationObserver(shown).observe(node, { childList: true, subtree: true, attributes: true });
  });
}

export const timesOf = (keys) => keys.map((key) => key.milliseconds);
export const describeKeys = (keys) =>
  `${spread(timesOf(keys))}, ${keys.filter((key) => key.late).length} missed a frame`;

/** Pauses that fall evenly on every phase of a 60 Hz frame. */
export function pause(index, least) {
  return new Promise((resolve) => setTimeout(resolve, least + ((index * 7) % 17)));
}

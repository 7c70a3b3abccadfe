// Key to screen, measured the same way on any page that shows a move by changing nodes.

/**
 * From a key's own timestamp to the end of the first frame that changes something inside `tiles`. A key is
 * `late` if a frame began after it and showed nothing of it.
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
    // Both pages change their tiles in a frame callback, so a message sent then arrives after that frame's paint.
    new MutationObserver(() => {
      if (pressed) afterFrame.port2.postMessage(pressed);
      pressed = undefined;
    }).observe(node, { childList: true, subtree: true, attributes: true });
  });
}

/** Pauses that fall evenly on every phase of a 60 Hz frame. */
export function pause(index, least) {
  return new Promise((resolve) => setTimeout(resolve, least + ((index * 7) % 17)));
}

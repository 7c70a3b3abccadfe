import assert from 'node:assert/strict';

/** Checks that the visible parts lie within the screen and apart, and gives their number. */
export async function assertAllInView(page, selector, where) {
  const { width, height } = page.viewportSize();
  const boxes = [];
  for (const part of await page.locator(selector).filter({ visible: true }).all()) {
    const box = await part.boundingBox();
    const what = `${where}: ${(await part.getAttribute('aria-label')) ?? (await part.textContent())} ${JSON.stringify(box)}`;
    assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, what);
    const overlaps = (other) =>
      box.x + 1 < other.x + other.width &&
      other.x + 1 < box.x + box.width &&
      box.y + 1 < other.y + other.height &&
      other.y + 1 < box.y + box.height;
    assert.ok(!boxes.some(overlaps), `${what} overlaps`);
    boxes.push(box);
  }
  return boxes.length;
}

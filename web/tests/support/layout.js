import assert from 'node:assert/strict';

/** Checks that the visible parts lie within the screen and apart, and gives their number. */
export async function assertAllInView(page, selector, where) {
  const describe = (parts) =>
    parts.map((part) => [
      part.getAttribute('aria-label') ?? part.textContent,
      part.getBoundingClientRect().toJSON(),
    ]);
  const parts = await page.locator(selector).filter({ visible: true }).evaluateAll(describe);
  return assertApartInView(parts, page.viewportSize(), where);
}

/** The same for `parts`, each a name and a box. */
export function assertApartInView(parts, { width, height }, where) {
  const boxes = [];
  for (const [name, box] of parts) {
    const what = `${where}: ${name} ${JSON.stringify(box)}`;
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

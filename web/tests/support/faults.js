/**
 * In the page: says where text or controls overlap, are cut off, or lie outside the screen with no way to scroll there.
 * What `inView` selects must be seen whole without scrolling. With a dialog open, only that is looked at.
 */
export function layoutFaults(inView) {
  const SOLID =
    'button, a, input, select, textarea, summary, .board, .well, .meter, .tray > div, .chip, .thumbnail, .graph, .coach-sign';
  /** These lie on a board, or over their own label, on purpose. */
  const IGNORED =
    '.unseen, .cue, :is(.mode, .choices, .brushes) input, :is(.board, .well, .graph) > *, option';
  const SLACK = 1.5;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const ancestorsOf = (node) => (parentOf(node) ? [parentOf(node), ...ancestorsOf(parentOf(node))] : []);
  const childrenOf = (node) =>
    node.assignedNodes?.({ flatten: true }) ?? (node.shadowRoot ?? node).childNodes;
  const nameOf = (node) =>
    `${node.className ?? 'text'} "${(node.ariaLabel ?? node.textContent).slice(0, 24)}"`;
  const sticksOut = (box, room, [from, to]) => box[from] < room[from] - SLACK || box[to] > room[to] + SLACK;
  const AXES = { overflowX: ['left', 'right'], overflowY: ['top', 'bottom'] };
  const cut = (box, room) => {
    const [left, top] = [Math.max(box.left, room.left), Math.max(box.top, room.top)];
    return new DOMRect(
      left,
      top,
      Math.max(Math.min(box.right, room.right) - left, 0),
      Math.max(Math.min(box.bottom, room.bottom) - top, 0),
    );
  };

  /** A line's own box is taller than its letters, and may well reach into the next. */
  const linesOf = (text) => {
    const range = document.createRange();
    range.selectNode(text);
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6),
    );
  };
  const parts = [];
  const collect = (node) => {
    if (node instanceof Text && node.data.trim()) parts.push(...linesOf(node).map((box) => ({ node, box })));
    if (
      !(node instanceof Element) ||
      node.matches(IGNORED) ||
      node.matches('details:not([open]) > :not(summary)')
    )
      return;
    const { display, visibility, clipPath } = getComputedStyle(node);
    if (display === 'none' || visibility === 'hidden' || clipPath === 'inset(50%)') return;
    if (node.matches(SOLID) && display !== 'inline') parts.push({ node, box: node.getBoundingClientRect() });
    if (inView && node.matches(inView))
      parts.push({ node, box: node.getBoundingClientRect(), mustBeSeen: true });
    if (!node.matches('textarea')) for (const child of childrenOf(node)) collect(child);
  };
  collect([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body);

  const faults = [];
  if (inView && !parts.some((part) => part.mustBeSeen)) faults.push(`there is no ${inView}`);
  for (const part of parts) {
    const { node, box, mustBeSeen } = part;
    part.ancestors = ancestorsOf(node);
    part.seen = box;
    let scrolls = false;
    for (const holder of part.ancestors) {
      const [style, room] = [getComputedStyle(holder), holder.getBoundingClientRect()];
      if (style.display === 'contents' || style.display === 'inline') continue;
      for (const [overflow, axis] of Object.entries(AXES)) {
        if (overflow === 'overflowY' && style[overflow] === 'auto' && !mustBeSeen) scrolls = true;
        const isBound =
          style[overflow] !== 'visible' || holder.matches('button, .button, .sheet, .tile-card, .chip');
        // A player's long name ends in an ellipsis.
        const isShortened = holder.matches('.player-name b');
        if (isBound && !isShortened && !(scrolls && overflow === 'overflowY') && sticksOut(box, room, axis))
          faults.push(`${nameOf(node)} sticks out of ${holder.className || holder.localName}`);
      }
      if (style.overflowY !== 'visible') part.seen = cut(part.seen, room);
    }
    if (sticksOut(box, screen, AXES.overflowX) || (!scrolls && sticksOut(box, screen, AXES.overflowY)))
      faults.push(`${nameOf(node)} is off the screen`);
  }
  for (const [index, one] of parts.entries())
    for (const other of parts.slice(index + 1)) {
      const areKin =
        one.node === other.node || other.ancestors.includes(one.node) || one.ancestors.includes(other.node);
      const { width, height } = cut(one.seen, other.seen);
      if (!areKin && width > SLACK && height > SLACK)
        faults.push(`${nameOf(one.node)} overlaps ${nameOf(other.node)}`);
    }
  return [...new Set(faults)];
}

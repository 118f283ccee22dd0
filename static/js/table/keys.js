// What the boards' keyboards share.

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const hasModifier = ({ altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey;

/** Hears the keys pressed while the focus is in `root` or nowhere, but not the browser's own shortcuts. */
export function onBoardKey(root, listener, options) {
  const hear = (event) => {
    const focused = document.activeElement;
    if ((focused === document.body || root.contains(focused)) && !hasModifier(event))
      listener(event, focused);
  };
  document.addEventListener("keydown", hear, options);
}

/** Where an arrow leads in a ring of elements; from outside it, to its first or last. Null for another key. */
export function nextInRing(ring, focused, key) {
  const step = STEPS[key];
  if (!step) return null;
  const index = ring.indexOf(focused);
  return ring.at(index < 0 ? Math.min(step, 0) : (index + step) % ring.length) ?? null;
}

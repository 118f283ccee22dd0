/** A press that wanders less than this many pixels is still a tap. */
const SLOP = 10;

/**
 * Follows a press on anything under `root` that matches `selector`, once it has moved too far to be a tap.
 *
 * `onStart(element, dx, dy)` returns the gesture: `move(event, dx, dy)`, and `end(event)` with null for a
 * cancelled one. Taps are left to the elements' own clicks.
 */
export function followPresses(root, selector, onStart) {
  let press = null;
  let justMoved = false;

  root.addEventListener("pointerdown", (event) => {
    justMoved = false;
    const element = event.target.closest(selector);
    if (!element || !event.isPrimary || event.button !== 0) return;
    press = { element, pointer: event.pointerId, x: event.clientX, y: event.clientY, gesture: null };
    element.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointer) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (Math.hypot(dx, dy) >= SLOP) press.gesture ??= onStart(press.element, dx, dy);
    press.gesture?.move(event, dx, dy);
  });

  const release = (event) => {
    if (event.pointerId !== press?.pointer) return;
    const { gesture } = press;
    press = null;
    justMoved = gesture !== null;
    gesture?.end(event.type === "pointerup" ? event : null);
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);

  // A gesture may end in a click, which must not count as a tap. A key's click has no `detail`.
  const swallow = (event) => justMoved && event.detail > 0 && event.stopPropagation();
  root.addEventListener("click", swallow, { capture: true });
}

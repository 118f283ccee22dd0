/** A press that wanders less than this many pixels is still a tap. */
const SLOP = 10;

/**
 * Lets the held tiles under `root` be dragged.
 *
 * Calls `onLift(tile)`, then `onMove(point)` and `onDrop(point)` with the tile's centre on the screen.
 * A cancelled drag drops at null.
 */
export function enableDragging(root, { onLift, onMove, onDrop }) {
  let drag = null;
  let justDragged = false;

  root.addEventListener("pointerdown", (event) => {
    justDragged = false;
    const held = event.target.closest(".held");
    if (!held || !event.isPrimary || event.button !== 0) return;
    drag = { held, pointer: event.pointerId, x: event.clientX, y: event.clientY, lifted: false };
    held.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.lifted) {
      if (Math.hypot(dx, dy) < SLOP) return;
      drag.lifted = true;
      drag.held.toggleAttribute("data-dragged", true);
      onLift(drag.held.dataset.tile);
    }
    drag.held.style.setProperty("--drag", `${dx}px ${dy}px`);
    onMove(centreOf(drag.held));
  });

  const release = (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const { held, lifted } = drag;
    drag = null;
    if (!lifted) return;
    onDrop(event.type === "pointerup" ? centreOf(held) : null);
    held.toggleAttribute("data-dragged", false);
    justDragged = true;
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);

  // A drag may end in a click, which must not count as a tap. A key's click has no `detail`.
  const swallow = (event) => justDragged && event.detail > 0 && event.stopPropagation();
  root.addEventListener("click", swallow, { capture: true });
}

function centreOf(held) {
  const { left, top, width, height } = held.firstElementChild.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** A press that wanders less than this many pixels is still a tap. */
const SLOP = 10;
/** A sweep that rises this far above the cards carries them along. */
const RISE = 16;

const cardAt = (x, y) => document.elementFromPoint(x, y)?.closest(".fanned")?.dataset.held;

/**
 * A press on a card that moves sideways sweeps across the cards, and one that moves up carries them.
 *
 * Calls `onSweep(from, to)` for each card reached and `onSwept()` at the end. For carrying it calls
 * `onLift(card)`, with null after a sweep, and then `onDrop(isOnTable)`. Taps are left to the buttons.
 */
export function enableGestures(root, { onSweep, onSwept, onLift, onDrop }) {
  let press = null;
  let justMoved = false;

  const isOnTable = (event) => event.clientY < press.fan.getBoundingClientRect().top - RISE;

  const lift = (card, { clientX: x, clientY: y }) => {
    Object.assign(press, { mode: "carry" }, card ? {} : { x, y });
    press.fan.toggleAttribute("data-carried", true);
    onLift(card);
  };

  root.addEventListener("pointerdown", (event) => {
    justMoved = false;
    const button = event.target.closest(".fanned");
    if (!button || !event.isPrimary || event.button !== 0) return;
    const [card, fan] = [button.dataset.held, button.parentElement];
    press = { card, fan, pointer: event.pointerId, x: event.clientX, y: event.clientY, mode: "tap" };
    button.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointer) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (press.mode === "tap") {
      if (Math.hypot(dx, dy) < SLOP) return;
      if (-dy > Math.abs(dx)) lift(press.card, event);
      else press.mode = "sweep";
    }
    if (press.mode === "carry") {
      press.fan.style.setProperty("--carry", `${dx}px ${dy}px`);
      press.fan.toggleAttribute("data-on-table", isOnTable(event));
    } else if (isOnTable(event) && press.reached) {
      onSwept();
      lift(null, event);
    } else {
      const reached = cardAt(event.clientX, event.clientY) ?? press.reached ?? press.card;
      if (reached !== press.reached) onSweep(press.card, reached);
      press.reached = reached;
    }
  });

  const release = (event) => {
    if (event.pointerId !== press?.pointer) return;
    const { mode, fan } = press;
    if (mode === "sweep") onSwept();
    if (mode === "carry") onDrop(event.type === "pointerup" && isOnTable(event));
    for (const mark of ["data-carried", "data-on-table"]) fan.removeAttribute(mark);
    fan.style.removeProperty("--carry");
    justMoved = mode !== "tap";
    press = null;
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);

  // A gesture may end in a click, which must not count as a tap. A key's click has no `detail`.
  const swallow = (event) => justMoved && event.detail > 0 && event.stopPropagation();
  root.addEventListener("click", swallow, { capture: true });
}

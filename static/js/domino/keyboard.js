const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CHOICES = ".held[data-playable], [data-action=draw]";

/** Arrows step through the lit places if one has the focus, else through the moves. Enter is the button's own. */
export function enableKeyboard(root, { onEscape }) {
  document.addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    const elsewhere = focused !== document.body && !root.contains(focused);
    if (elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") onEscape();
    const step = ARROWS[event.key];
    if (!step) return;
    const ring = [...root.querySelectorAll(focused.matches(".target") ? ".target" : CHOICES)];
    if (ring.length === 0) return;
    const index = ring.indexOf(focused);
    ring.at(index < 0 ? Math.min(step, 0) : (index + step) % ring.length)?.focus();
    event.preventDefault();
  });
}

import { nextInRing, onBoardKey } from "../table/keys.js";

const CHOICES = ".held[data-playable], [data-action=draw]";

/** Arrows step through the lit places if one has the focus, else through the moves. Enter is the button's own. */
export function enableKeyboard(root, { onEscape }) {
  onBoardKey(root, (event, focused) => {
    if (event.key === "Escape") onEscape();
    const ring = [...root.querySelectorAll(focused.matches(".target") ? ".target" : CHOICES)];
    const next = nextInRing(ring, focused, event.key);
    if (!next) return;
    next.focus();
    event.preventDefault();
  });
}
